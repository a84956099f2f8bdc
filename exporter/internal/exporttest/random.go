package exporttest

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// troublesome is what means something to YAML, to HCL or to the Serverless CLI.
var troublesome = []string{
	"$", "$", "$$", "{", "}", "${", "%", "%{", "~", `\`, `\`, `"`, "'", "`", "#", "//", "/*", "<<", "<<EOT", "=", ":", ": ", ",", "- ", "? ", "&a", "*a", "!", "|", ">", "[", "]",
	" ", "\n", "\r", "\t", "\x01", "\x1b", "\x7f", "\u0085", "\u00a0", "\u2028", "\u200d", "\uFEFF", "é", "ß", "語", "한", "😀", "\U000E0041",
	"${env:HOME}", "${self:service}", "${AWS::Region}", "${Bucket.Arn}", `${run_cmd("id")}`, "%{ if true }", "%{ endif }",
	"a", "for", "if", "null", "true", "yes", "off", "0", "010", "0o7", "0x1F", "1e3", "1_000", ".inf", "12:30", "2024-01-01",
}

// Random makes values that are hard to write.
type Random struct{ *rand.Rand }

// NewRandom returns the same sequence for the same seed.
func NewRandom(seed uint64) Random { return Random{rand.New(rand.NewPCG(seed, 0))} }

// Text returns a string.
func (r Random) Text() string {
	var text strings.Builder
	for range r.IntN(6) {
		text.WriteString(troublesome[r.IntN(len(troublesome))])
	}
	return text.String()
}

// Value returns plain data of any kind.
func (r Random) Value(depth int) *model.Value {
	switch kind := r.IntN(10); {
	case kind == 0:
		return model.NewInt(r.Int64N(2000) - 1000)
	case kind == 1:
		return []*model.Value{model.NewBool(true), model.NewBool(false), model.NewNull(), model.NewFloat(-0.125), model.NewFloat(1e21)}[r.IntN(5)]
	case kind < 4 && depth > 0:
		list := model.NewList()
		for range r.IntN(4) {
			list.Items = append(list.Items, r.Value(depth-1))
		}
		return list
	case kind < 6 && depth > 0:
		entries := model.NewMap()
		for range r.IntN(4) {
			entries = entries.With(r.Text(), r.Value(depth-1))
		}
		return entries
	default:
		return model.NewString(r.Text())
	}
}

// Joined returns a concat of texts and of the call given, and what it comes to if that call gives answer.
func (r Random) Joined(call *model.Value, answer string) (concat, result *model.Value) {
	parts, text := model.NewList(), ""
	for range 1 + r.IntN(4) {
		part, meaning := call, answer
		if r.IntN(2) == 0 {
			meaning = r.Text()
			part = model.NewString(meaning)
		}
		parts.Items, text = append(parts.Items, part), text+meaning
	}
	return model.NewCall("concat", parts), model.NewString(text)
}

// FromJSON reads what a tool printed.
func FromJSON(t testing.TB, text string) *model.Value {
	t.Helper()
	v := &model.Value{}
	if err := json.Unmarshal([]byte(text), v); err != nil {
		t.Fatalf("%v in:\n%s", err, text)
	}
	return v
}
