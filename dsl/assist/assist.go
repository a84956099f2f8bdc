// Package assist tells an editor what it can offer: forms, completion, hover
// help, definitions, uses and fixes.
//
// All of them read one tree of fields. A field is a place in the blueprint with
// what is written there and what may be, which the dialect's key tables and the
// blueprint's types describe. Nothing here changes a file: an action or a fix
// comes back as a list of [edit.Op], and a rename as an [edit.Change].
package assist

import (
	"strings"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/internal/check"
	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/internal/readers"
	"github.com/toscanvas/toscanvas/dsl/internal/terragrunt"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// Assistant answers questions about one snapshot. It is not safe for concurrent use.
type Assistant struct {
	snap    *dsl.Snapshot
	syntax  *dialect.Syntax
	checker check.Checker
	modules model.Table[terragrunt.Module] // by folder, read on first use
	library []model.Catalog                // read on first use
	wireAll *[]Fix                         // planned on first use
}

// New returns an assistant for a snapshot.
func New(snap *dsl.Snapshot) *Assistant {
	syntax := readers.Syntax(snap.Dialect).In(snap.Documents[0].Root)
	if syntax == nil {
		syntax = unversioned()
	}
	return &Assistant{snap: snap, syntax: syntax, checker: check.New(syntax.Version, nil)}
}

// within returns the assistant for the text of a file. Where that has a topology of its own, its names are those of that one.
func (a *Assistant) within(file string) *Assistant {
	if !a.snap.Topologies.Has(file) {
		return a
	}
	snap, inner := *a.snap, *a.snap.Topologies.Get(file)
	inner.Types, inner.Imports, snap.Blueprint = snap.Types, snap.Imports, &inner
	return New(&snap)
}

// unversioned is the syntax of a file that has yet to say which dialect it is in.
func unversioned() *dialect.Syntax {
	return &dialect.Syntax{Version: dialect.Cloudify15, Grammar: dialect.RecordOf("a blueprint", dialect.Key{
		Name: dialect.VersionKey, Required: dialect.AnyVersion, Shape: dialect.OneOf(dialect.AnyVersion.Names()...),
		Doc: "The language that the blueprint is written in.",
	})}
}

// Option is something that can be chosen or typed.
type Option struct {
	Text   string `json:"text"`
	Detail string `json:"detail,omitempty"` // a few words, such as a type
	Doc    string `json:"doc,omitempty"`
}

func plainOptions(words ...string) []Option {
	options := make([]Option, len(words))
	for i, word := range words {
		options[i].Text = word
	}
	return options
}

// distinct keeps the first of the options that have the same text.
func distinct(options []Option) []Option {
	var kept []Option
	seen := map[string]bool{"": true}
	for _, option := range options {
		if !seen[option.Text] {
			seen[option.Text] = true
			kept = append(kept, option)
		}
	}
	return kept
}

// shortName returns the last part of a dotted name.
func shortName(name string) string { return name[strings.LastIndexByte(name, '.')+1:] }
