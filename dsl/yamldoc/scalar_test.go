package yamldoc

import (
	"fmt"
	"testing"
)

func TestScalarMeanings(t *testing.T) {
	const text, stamp, largest = "string", "timestamp", "int 9223372036854775807"
	for _, c := range []struct{ written, in11, in12 string }{
		{"", "null", "null"}, {"~", "null", "null"}, {"'~'", text, text},
		{"TRUE", "bool true", "bool true"}, {"yes", "bool true", text}, {"Off", "bool false", text}, {"y", text, text},
		{"-3", "int -3", "int -3"}, {"1_000", "int 1000", text}, {"0x1F", "int 31", "int 31"}, {"-0x1F", "int -31", text},
		{"0b101", "int 5", text}, {"0755", "int 493", "int 755"}, {"0o17", text, "int 15"}, {"089", text, "int 89"},
		{"1:30", "int 90", text}, {"03:30", text, text}, {"1:60", text, text}, {"-1:30.5", "float -90.5", text},
		{"99999999999999999999", largest, largest},
		{"1.", "float 1", "float 1"}, {".5", "float 0.5", "float 0.5"}, {"-.5", text, "float -0.5"},
		{"1.5e+3", "float 1500", "float 1500"}, {"1e3", text, "float 1000"}, {"1.0e3", text, "float 1000"},
		{"-.inf", "float -Inf", "float -Inf"}, {".NaN", "float NaN", "float NaN"},
		{"1.2.3", text, text}, {".", text, text}, {"+", text, text}, {"0x", text, text}, {"1e", text, text},
		{"2021-03-04", stamp, text}, {"2021-3-4", text, text}, {"2021-3-4T1:00:00.5 +05:30", stamp, text},
		{"2021-03-04 10:00:00Z", stamp, text}, {"2021-03-04 10:00", text, text},
		{"!!str 1", text, text}, {"!!int '12'", "int 12", "int 12"}, {"!!float 1", "float 1", "float 1"},
		{"!!bool yes", "bool true", "bool true"}, {"!!null ''", "null", "null"},
	} {
		n := parseString("a: " + c.written).Root.Get("a")
		for schema, want := range []string{YAML11: c.in11, YAML12: c.in12} {
			typ, value := n.Scalar(Schema(schema))
			got := [...]string{"null", "bool", "int", "float", text, stamp}[typ]
			if value != nil {
				got += fmt.Sprint(" ", value)
			}
			if got != want {
				t.Errorf("%s in YAML 1.%d is %s, want %s", c.written, schema+1, got, want)
			}
		}
	}
}
