package reference

import (
	"net/url"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/edit"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/share"
)

// Starter is a blueprint with one node of a type.
type Starter struct {
	Text string
	// Path asks the composer to add the type to the open draft, or else to open Text.
	Path string
}

func starterOf(snap *dsl.Snapshot, typeName string) (Starter, error) {
	change, err := edit.Plan(snap, edit.Op{Verb: edit.AddNode, Type: typeName})
	if err != nil {
		return Starter{}, err
	}
	text := change.Files[0].After.Text
	fragment, err := share.Encode(share.Bundle{Tree: share.Tree{Entry: entry, Files: project.Files{entry: []byte(text)}}})
	return Starter{Text: text, Path: "app/#" + url.Values{"add": {typeName}, "else": {fragment}}.Encode()}, err
}
