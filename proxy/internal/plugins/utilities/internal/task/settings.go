package task

import (
	"strconv"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// Settings returns the node's properties under the operation's inputs.
func Settings(op *plugin.Operation) *model.Value { return op.Properties.Overlay(op.Inputs) }

// ResourceConfig merges resource_config from the properties, the runtime properties and the inputs, at the top level.
func ResourceConfig(op *plugin.Operation) *model.Value {
	const key = "resource_config"
	return op.Properties.Get(key).Overlay(op.Self.Runtime().Get(key)).Overlay(op.Inputs.Get(key))
}

// Flag reads a boolean, also from the text that a template or a secret gives.
func Flag(v *model.Value) bool { return v.IsTrue() || strings.EqualFold(v.Literal(), "true") }

// Name reads a text that false switches off.
func Name(v *model.Value) string {
	if v.Is(model.Bool) {
		return ""
	}
	return plugin.Text(v)
}

// Number reads a number, also from text.
func Number(v *model.Value, fallback float64) float64 {
	if number, err := strconv.ParseFloat(plugin.Text(v), 64); err == nil {
		return number
	}
	return fallback
}

// Seconds reads a duration.
func Seconds(v *model.Value, fallback time.Duration) time.Duration {
	return time.Duration(Number(v, fallback.Seconds()) * float64(time.Second))
}

// Texts reads a list of texts, or a lone one. Unlike [plugin.Strings] it shows a preflight's unevaluated call.
func Texts(v *model.Value) []string {
	if v.Is(model.Call) {
		return []string{plugin.Text(v)}
	}
	return plugin.Strings(v)
}

// Excerpt shortens what a peer sent to one line for a message.
func Excerpt(text string) string {
	const longest = 300
	// Cut between words, since half a secret would not be masked.
	var words []string
	length := 0
	for word := range strings.FieldsSeq(text) {
		if length += len(word) + 1; length > longest {
			return strings.Join(append(words, "…"), " ")
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}
