package cloudify

import (
	"cmp"
	"encoding/json"
	"time"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Text is a field of words, in whatever form a manager gives it: a string, a map with the key text, or other JSON.
type Text string

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Text) UnmarshalJSON(data []byte) error {
	whole := new(model.Value)
	if err := whole.UnmarshalJSON(data); err != nil {
		return err
	}
	switch value := cmp.Or(whole.Get("text"), whole); {
	case value.IsNull():
	case value.IsScalar():
		*t = Text(value.Text)
	default:
		*t = Text(value.String())
	}
	return nil
}

// Time is a moment on the manager's clock, which is in UTC. It is zero if the field holds none.
type Time struct{ time.Time }

// UnmarshalJSON implements [json.Unmarshaler].
func (t *Time) UnmarshalJSON(data []byte) error {
	var text string
	_ = json.Unmarshal(data, &text) // no run should fail over a date
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05", time.DateTime} {
		if parsed, err := time.Parse(layout, text); err == nil {
			t.Time = parsed
		}
	}
	return nil
}
