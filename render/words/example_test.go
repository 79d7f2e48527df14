package words_test

import (
	"fmt"
	"log"

	"example.com/magicsquare.git/render/words"
	"example.com/magicsquare.git/square"
	"example.com/magicsquare.git/square/puzzle"
)

func ExampleLanguage_Instruction() {
	total := square.Int(-15)
	p := puzzle.Puzzle{Rules: puzzle.Rules{Sum: &total, Distinct: true}}
	fmt.Println(words.English.Instruction(p))
	// Output:
	// Fill in the gaps so that every row, every column and both diagonals add up to −15. No number may appear twice.
}

func ExampleLanguage_Cell() {
	for _, language := range words.Languages() {
		fmt.Println(language, language.Cell(square.Cell{Row: 1, Col: 2}))
	}
	// Output:
	// en row 2, column 3
	// de Zeile 2, Spalte 3
	// es fila 2, columna 3
	// fr la case (ligne 2, colonne 3)
	// zh-Hans 第 2 行第 3 列
	// zh-Hant 第 2 橫列第 3 直行
}

func ExampleLanguage_Report() {
	g, err := square.New(3, square.Options{})
	if err != nil {
		log.Fatal(err)
	}
	report, err := square.Check(g, square.CheckOptions{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(words.English.Report(report)[0])
	// Output: Magic: every row, column and diagonal totals 15.
}
