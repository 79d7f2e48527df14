package roster_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"example.com/magicsquare.git/cmd/internal/roster"
	"example.com/magicsquare.git/internal/message"
)

// A spreadsheet in these countries saves its CSV with semicolons, and often in Windows-1252.
func TestReadsSpanishFrenchAndGermanLists(t *testing.T) {
	const (
		spanish = "1;García López;Lucía;%\n2;Núñez Ruiz;José;%\n3;Peña Gil;Inés;%"
		french  = "Dubois;Chloé;%\nLefèvre;Noé;%\nMartin;Léa;%"
		german  = "Müller;Jörg;%\nWeiß;Lena;%\nSchäfer;Tim;%"
	)
	with := func(rows, cell string) string { return strings.ReplaceAll(rows, "%", cell) }
	for want, texts := range map[string][]string{
		"Lucía García López/José Núñez Ruiz/Inés Peña Gil": {
			"Nº;Apellidos;Nombre;Curso\n" + with(spanish, "3º A"),
			"N.º;Apellido(s);Nombre(s);Nivel\n" + with(spanish, "fácil"),
			"Nº;Apellidos del alumno;Nombre del alumno;Nombre del tutor\n" + with(spanish, "Eva"),
			"CEIP Miguel Hernández;;;\nTutora;Eva Sanz;;\nNº;APELLIDOS;NOMBRE;SEXO\n" + with(spanish, "M") + "\n;Nota media;;",
			"Apellido1;Apellido2;Nombre\nGarcía;López;Lucía\nNúñez;Ruiz;José\nPeña;Gil;Inés",
			"1er apellido;2º apellido;Nombre\nGarcía;López;Lucía\nNúñez;Ruiz;José\nPeña;Gil;Inés",
			"Nº;Alumno/a;Unidad\n1;Lucía García López;3º A\n2;José Núñez Ruiz;3º A\n3;Inés Peña Gil;3º A",
			"Apellidos, Nombre\nGarcía López, Lucía\nNúñez Ruiz, José\nPeña Gil, Inés",
			"Alumno/a\nLucía García López\nJosé Núñez Ruiz\nInés Peña Gil",
			"Lista de clase\n3º A\nLucía García López\nJosé Núñez Ruiz\nInés Peña Gil",
			"Grupo A\nLucía García López\nJosé Núñez Ruiz\nInés Peña Gil\n3 alumnos",
			"Curso 2025-2026\nLucía García López;Mujer\nJosé Núñez Ruiz;Hombre\nInés Peña Gil;Mujer",
		},
		"García López, Lucía/Núñez Ruiz, José": {
			"Alumno/a;Unidad\nGarcía López, Lucía;3º A\nNúñez Ruiz, José;3º A",
			"Nº;Apellidos, Nombre;Nota\n1;García López, Lucía;7,5\n2;Núñez Ruiz, José;8,25",
		},
		"Chloé Dubois/Noé Lefèvre/Léa Martin": {
			"NOM;PRÉNOM;Niveau\n" + with(french, "CM1"), "Nom élève;Prénom élève;Cycle\n" + with(french, "CYCLE III"),
			"Nom de l'élève;Prénom de l’élève;Nom du parent\n" + with(french, "Roux"),
			"Noms;Prénoms;Classe\n" + with(french, "6e B"), "Nom de famille;Prénom 1;Prénom 2\n" + with(french, "Marie"),
			"École Jules Ferry;;\nEnseignante;Mme Roux;\nNom;Prénom;Note\n" + with(french, "12,5") + "\nMoyenne;;12,5",
			"Nom;Nom d'usage;Prénom\nDubois;;Chloé\nLefèvre;;Noé\nMartin;;Léa",
			"Élève;Né(e) le;Sexe\nChloé Dubois;01/02/2016;F\nNoé Lefèvre;03/04/2016;G\nLéa Martin;05/06/2016;F",
			"Eleve\nChloé Dubois\nNoé Lefèvre\nLéa Martin", "Chloé;Dubois;Fille\nNoé;Lefèvre;Garçon\nLéa;Martin;Fille",
			"Classe de CM1\nChloé Dubois\nGroupe 2\nNoé Lefèvre\nLéa Martin\nEffectif : 3",
			"Liste des élèves\nCM1 B\nGroupe 1 : Chloé Dubois\nGroupe 2 : Noé Lefèvre\nLéa Martin\n3 élèves",
		},
		"Jörg Müller/Lena Weiß/Tim Schäfer": {
			"Name;Vorname;Klasse\n" + with(german, "4b"), "Nachname;Vorname(n);Niveau\n" + with(german, "leicht"),
			"Familienname;Rufname;Klasse\n" + with(german, "4b"), "Zuname;Vornamen;Klasse\n" + with(german, "4b"),
			"Grundschule am Park;;\nKlassenleitung;Frau Roth;\nName;Vorname;Note\n" + with(german, "2,3") +
				"\nDurchschnitt;;2,3",
			"Nr.;Schüler/in;Klasse\n1;Jörg Müller;4b\n2;Lena Weiß;4b\n3;Tim Schäfer;4b",
			"Schüler*innen\nJörg Müller\nLena Weiß\nTim Schäfer", "Jörg;Müller;m\nLena;Weiß;w\nTim;Schäfer;m",
			"Klassenliste 4b\nSchuljahr 2025/26\nJörg Müller\nGruppe 2\nLena Weiß\nTim Schäfer",
			"Klasse 4b\nJörg Müller\nLena Weiß\nTim Schäfer\nStand: 01.09.2025",
		},
		"Müller, Jörg/Weiß, Lena": {
			"Nr.;Name, Vorname\n1;Müller, Jörg\n2;Weiß, Lena",
		},
	} {
		for _, text := range texts {
			saved, _ := charmap.Windows1252.NewEncoder().String(text)
			for _, data := range []string{text, saved} {
				if got, err := read([]byte(data), roster.Options{}); got != want {
					t.Errorf("%q\n got %q, %v", data, got, err)
				}
			}
		}
	}
}

func TestALevelIsNoSurnameInAnyLanguage(t *testing.T) {
	for _, language := range message.Languages() {
		var text string
		for _, level := range []message.Key{"level.easy", "level.medium", "level.hard", "level.expert"} {
			text += "Ann;" + level.In(language) + "\n"
		}
		if got, err := read([]byte(text), roster.Options{}); got != "Ann/Ann/Ann/Ann" {
			t.Errorf("%q: got %q, %v", text, got, err)
		}
	}
}
