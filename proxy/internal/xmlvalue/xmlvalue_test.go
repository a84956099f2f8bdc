package xmlvalue

import (
	"strings"
	"testing"
)

func TestDocumentsMapToValuesAndBack(t *testing.T) {
	for document, want := range map[string]string{
		`<r a="1"><i>x</i><i b="2">y</i><e/></r>`:                     `{"r":{"@a":"1","i":["x",{"@b":"2","#text":"y"}],"e":null}}`,
		`<s:E xmlns:s="urn:s"><s:B q="&quot;"> a &lt; b </s:B></s:E>`: `{"s:E":{"@xmlns:s":"urn:s","s:B":{"@q":"\"","#text":"a < b"}}}`,
		"<?xml version='1.0' encoding='ISO-8859-1'?><r>\xe9</r>":      `{"r":"é"}`,
	} {
		value, err := Decode([]byte(document))
		if err != nil || value.String() != want {
			t.Fatalf("Decode(%s) = %s, %v", document, value, err)
		}
		text, err := Encode(value)
		if again, _ := Decode([]byte(text)); err != nil || again.String() != want {
			t.Errorf("Encode(%s) = %s, %v", value, text, err)
		}
	}
}

func TestBrokenDocumentsAreErrors(t *testing.T) {
	for _, document := range []string{"plain", "<a>", "<a></b>", "</a>", strings.Repeat("<a>", 200) + strings.Repeat("</a>", 200)} {
		if value, err := Decode([]byte(document)); err == nil {
			t.Errorf("Decode(%.20s) = %s", document, value)
		}
	}
}
