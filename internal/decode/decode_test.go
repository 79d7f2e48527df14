package decode_test

import (
	"errors"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/magicsquare.git/internal/decode"
)

var (
	little = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	big    = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	marked = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
)

func saved(t *testing.T, as encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := as.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestUnicodeNeedsNoLabel(t *testing.T) {
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, little, big, marked, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, text := range []string{"8 1 6; 3 5 7", "8\t1\r\n3\t5\r\n", "陳怡君\n林一\n", "陳怡君\n", "Zoë\rJo"} {
			for _, padding := range []string{"", "\x00\x00", "\x1a"} {
				got, err := decode.Readings(saved(t, as, text+padding), "")
				if err != nil || len(got) != 1 || got[0].Text != text {
					t.Errorf("%q in %v: %q, %v", text+padding, as, got, err)
				}
			}
		}
	}
}

func TestAnyStandardLabelIsTaken(t *testing.T) {
	for _, c := range []struct {
		label, text string
		as          encoding.Encoding
	}{
		{"windows-1250", "Łucja Woźniak", charmap.Windows1250}, {" Shift_JIS", "山田太郎", japanese.ShiftJIS},
		{"latin1", "Seán O’Brien", charmap.Windows1252}, {"big5", "許功蓋", traditionalchinese.Big5},
		{"gbk", "刘䶮 Ñ", simplifiedchinese.GB18030}, {"GB2312", "Ñ", simplifiedchinese.GB18030},
		{"utf-16", "张伟\n", little}, {"utf-16", "张伟\n", big}, {"utf-16", "张伟", little}, {"utf-16be", "张伟", big},
		{"utf8", "Zoë", unicode.UTF8}, {"gbk", "Zoë", unicode.UTF8BOM}, {"gbk", "Zoë", marked},
	} {
		e, err := decode.Parse(c.label)
		if err != nil {
			t.Fatal(err)
		}
		got, err := decode.Readings(saved(t, c.as, c.text), e)
		if err != nil || len(got) != 1 || got[0].Text != c.text {
			t.Errorf("%s as %s: %q, %v", c.text, c.label, got, err)
		}
	}
	for _, label := range []string{"", "ebcdic", "iso-2022-kr"} {
		if _, err := decode.Parse(label); err == nil {
			t.Errorf("%q is taken for an encoding", label)
		}
	}
}

func TestAStreamIsDecoded(t *testing.T) {
	for e, as := range map[decode.Encoding]encoding.Encoding{"": marked, "shift_jis": japanese.ShiftJIS} {
		got, err := io.ReadAll(decode.NewReader(strings.NewReader(string(saved(t, as, "３ 5"))), e))
		if string(got) != "３ 5" {
			t.Errorf("%v: %q, %v", as, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	_, err := decode.Readings([]byte("Ann\r\nZo\xeb\r\n"), decode.UTF8)
	if err == nil || err.Error() != "line 2 is not in utf-8" {
		t.Error(err)
	}
	_, err = decode.Readings([]byte("%PDF-1.4"), "")
	if e, ok := errors.AsType[*decode.FormatError](err); !ok || e.Format != "PDF" {
		t.Error(err)
	}
}

func TestANameIsNoPicture(t *testing.T) {
	for data, isText := range map[string]bool{"RIFFAUD Anne\n": true, "RIFF\x24\x00\x00\x00WEBPVP8 ": false} {
		if _, err := decode.Readings([]byte(data), ""); (err == nil) != isText {
			t.Errorf("%q: %v", data, err)
		}
	}
}

func TestRankIsSureOnlyOfAReadingThatStandsOut(t *testing.T) {
	lines := func(text string) decode.Sample { return decode.Sample{Names: strings.Split(text, "\n")} }
	for _, c := range []struct {
		text string
		as   encoding.Encoding
		sure bool
	}{
		{"Müller\nGünther", charmap.Windows1252, true}, {"张伟\n王喆\n李娜", simplifiedchinese.GBK, true},
		{"陳怡君\n許功蓋", traditionalchinese.Big5, true}, {"Иван\nΖωή", unicode.UTF8, true},
		{"小明\n小红", simplifiedchinese.GBK, false}, {"钱伟", simplifiedchinese.GBK, false},
		{"Łucja", charmap.Windows1250, false},
	} {
		got, sure, err := decode.Rank(saved(t, c.as, c.text), "", lines)
		if err != nil || sure != c.sure || sure && got[0].Text != c.text {
			t.Errorf("%q: %q, sure %v, %v", c.text, got, sure, err)
		}
	}
}
