package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/assist"
	"github.com/toscanvas/toscanvas/internal/composer/blocks"
)

// assistance keeps an assistant, and what it has worked out, for as long as its snapshot is current.
type assistance struct {
	snap      *dsl.Snapshot
	assistant *assist.Assistant
}

func (s *Session) assistant(snap *dsl.Snapshot) *assist.Assistant {
	if s.assistance.snap != snap {
		s.assistance = assistance{snap: snap, assistant: assist.New(snap)}
	}
	return s.assistance.assistant
}

type formParams struct {
	Subject assist.Subject `json:"subject"`
	Inputs  assist.Inputs  `json:"inputs,omitempty"`
}

// form returns the blueprint's own form when the subject is gone.
func (s *Session) form(snap *dsl.Snapshot, p formParams) (assist.Form, error) {
	a := s.assistant(snap)
	form := a.Form(p.Subject, p.Inputs)
	if form == nil {
		return *a.Form(assist.Subject{Kind: assist.BlueprintSubject}, p.Inputs), nil
	}
	if p.Subject.Kind != assist.NodeSubject || len(p.Subject.Names) != 1 {
		return *form, nil
	}
	recipes, err := blocks.Offer(snap, p.Subject.Names[0])
	form.Recipes = append(form.Recipes, recipes...)
	return *form, err
}

func (s *Session) act(snap *dsl.Snapshot, action assist.Action) (assist.Outcome, error) {
	return s.assistant(snap).Act(action)
}

type detailParams struct {
	Path []string `json:"path"`
}

func (s *Session) detail(snap *dsl.Snapshot, p detailParams) assist.Detail {
	return s.assistant(snap).Detail(p.Path)
}

type inputValueParams struct {
	Input string `json:"input"`
	Typed string `json:"typed"`
}

func (s *Session) inputValue(snap *dsl.Snapshot, p inputValueParams) (string, error) {
	return s.assistant(snap).InputValue(p.Input, p.Typed)
}

type fixesParams struct {
	// Problems are places among the diagnostics.
	Problems []int `json:"problems"`
}

func (s *Session) fixes(snap *dsl.Snapshot, p fixesParams) [][]assist.Fix {
	a := s.assistant(snap)
	fixes := make([][]assist.Fix, len(p.Problems))
	for i, index := range p.Problems {
		if index >= 0 && index < len(snap.Diagnostics) {
			fixes[i] = a.Fixes(snap.Diagnostics[index])
		}
	}
	return fixes
}

type cursorParams struct {
	File   string        `json:"file"`
	Offset int           `json:"offset"`
	Inputs assist.Inputs `json:"inputs,omitempty"`
}

type completions struct {
	From  int                 `json:"from"`
	Items []assist.Completion `json:"items"`
}

func (s *Session) complete(snap *dsl.Snapshot, p cursorParams) completions {
	file := s.file(p.File)
	if file == nil {
		return completions{}
	}
	start, items := s.assistant(snap).Complete(p.File, s.byteOffset(file, p.Offset))
	return completions{From: s.editorOffset(file, start), Items: items}
}

type explanation struct {
	Span       span     `json:"span"`
	Title      string   `json:"title"`
	Doc        string   `json:"doc"`
	Facts      []string `json:"facts"`
	Definition *span    `json:"definition,omitempty"`
}

func (s *Session) help(snap *dsl.Snapshot, p cursorParams) *assist.Help {
	file := s.file(p.File)
	if file == nil {
		return nil
	}
	return s.assistant(snap).Explain(p.File, s.byteOffset(file, p.Offset), p.Inputs)
}

func (s *Session) explain(snap *dsl.Snapshot, p cursorParams) *explanation {
	help := s.help(snap, p)
	if help == nil {
		return nil
	}
	return &explanation{Span: *s.span(help.Span), Title: help.Title, Doc: help.Doc, Facts: help.Facts, Definition: s.span(help.Definition)}
}

type placedUse struct {
	Use  assist.Use `json:"use"`
	Span span       `json:"span"`
}

func (s *Session) uses(snap *dsl.Snapshot, p cursorParams) []placedUse {
	var uses []placedUse
	for _, use := range s.help(snap, p).Uses() {
		uses = append(uses, placedUse{Use: use, Span: *s.span(use.Span)})
	}
	return uses
}
