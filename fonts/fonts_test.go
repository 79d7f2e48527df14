package fonts_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gomono"

	"example.com/magicsquare.git/fonts"
)

func describe(runs []fonts.Run) string {
	var b strings.Builder
	for _, run := range runs {
		fmt.Fprintf(&b, "%s(%s)", run.Face.Name(), run.Text)
	}
	return b.String()
}

func TestFallback(t *testing.T) {
	for text, want := range map[string]string{
		"Vie\u0323\u0302t\tКвадрат\u200b": "Andika-Bold(Việt Квадрат)",
		"3𝑥𝑎ℎ𝑧𝐴𝑍":                         "Andika-Bold(3)NotoSerif-BoldItalic(xahzAZ)",
		"βάση 4":                          "NotoSans-Bold(βάση)Andika-Bold( 4)",
		"Ω 3×3幻方，喆珺瑄龜":                    "NotoSans-Regular(Ω)Andika-Regular( 3×3)NotoSansSC-Regular(幻方，喆珺瑄龜)",
	} {
		if runs, err := (fonts.Set{}).Runs(text, fonts.Bold); err != nil || describe(runs) != want {
			t.Errorf("%q: %s, %v; want %s", text, describe(runs), err, want)
		}
	}
}

func TestEveryItalicLetterIsThere(t *testing.T) {
	for _, w := range []fonts.Weight{fonts.Regular, fonts.Bold} {
		runs, err := fonts.Set{}.Runs("𝑥", w)
		if err != nil {
			t.Fatal(err)
		}
		italic := runs[0].Face
		for r := 'a'; r <= 'z'; r++ {
			if italic.Glyph(r).Index == 0 || italic.Glyph(r-'a'+'A').Index == 0 {
				t.Errorf("%s lacks %c or its capital", italic.Name(), r)
			}
		}
	}
}

func TestUnprintableCharactersAreNamed(t *testing.T) {
	for text, want := range map[string]string{
		"a한": "U+D55C '한'", "🎉": "U+1F389", "שלום": "right to left", "हिन्दी": "joins",
		"a\xff": "UTF-8", "a\x1b": "U+001B",
	} {
		var refused *fonts.CharacterError
		_, err := fonts.Set{}.Runs(text, fonts.Regular)
		if !errors.As(err, &refused) || !strings.Contains(err.Error(), want) {
			t.Fatalf("%q: %v, want %q in it", text, err, want)
		}
		if chinese := refused.In("zh-Hant"); !strings.Contains(chinese, "字") {
			t.Errorf("%q in Chinese: %s", text, chinese)
		}
	}
}

func TestOwnFontComesFirst(t *testing.T) {
	own, err := fonts.Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	set := fonts.Set{Own: own}
	if runs, _ := set.Runs("a幻", fonts.Regular); describe(runs) != "Own-GoMono(a)NotoSansSC-Regular(幻)" {
		t.Error(describe(runs))
	}
	if set.Digits(fonts.Bold) != own || own.Width("iw") != 2*own.Glyph('m').Advance {
		t.Error("the monospaced font does not set the digits, or is measured wrong")
	}
}

func TestAChainIsTriedInOrder(t *testing.T) {
	greek, _ := fonts.Set{}.Runs("β", fonts.Regular)
	mono, err := fonts.Parse(gomono.TTF)
	if err != nil {
		t.Fatal(err)
	}
	for want, chain := range map[string]*fonts.Face{
		"NotoSans-Regular(β)Own-GoMono(ж)NotoSansSC-Regular(幻)": fonts.Chain(greek[0].Face, fonts.Chain(mono, mono)),
		"Own-GoMono(βж)NotoSansSC-Regular(幻)":                   fonts.Chain(mono, nil, mono, greek[0].Face),
	} {
		set := fonts.Set{Own: chain}
		if runs, _ := set.Runs("βж幻", fonts.Regular); describe(runs) != want {
			t.Errorf("%s, want %s", describe(runs), want)
		}
		if digits := set.Digits(fonts.Bold).Name(); digits != "Own-GoMono" {
			t.Errorf("the digits are in %s", digits)
		}
	}
	if runs, _ := (fonts.Set{Own: greek[0].Face}).Runs("ж", fonts.Regular); describe(runs) != "Andika-Regular(ж)" {
		t.Errorf("Chain changed a face that it was given: %s", describe(runs))
	}
}

func TestUnusableFontsAreRefused(t *testing.T) {
	for data, want := range map[string]string{
		"": "not a TrueType", "OTTO....": "CFF", "ttcf....": "font", "wOF2....": "web font",
		string(gomono.TTF[:4000]): "damaged",
	} {
		if _, err := fonts.Parse([]byte(data)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.8q: %v, want %q in it", data, err, want)
		}
	}
}
