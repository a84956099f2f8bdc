package nonnull

import (
	"encoding/json"
	"testing"
)

func TestListsAreNeverNull(t *testing.T) {
	type inner struct{ List []int }
	value := struct {
		inner
		Rows   []inner
		ByName map[string]inner
		Absent *inner
		Raw    json.RawMessage
	}{Rows: []inner{{}}, ByName: map[string]inner{"a": {}}}
	Fill(&value)
	got, _ := json.Marshal(value)
	if want := `{"List":[],"Rows":[{"List":[]}],"ByName":{"a":{"List":[]}},"Absent":null,"Raw":null}`; string(got) != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
