package rpc

import (
	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/assist"
)

// assistance keeps an assistant, and what it has worked out, for as long as its snapshot is current.
type assistance struct {
	snap      *dsl.Snapshot
	assistant *assist.Assistant
}

func (s *Session) assistant() (*assist.Assistant, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	if s.assistance.snap != snap {
		s.assistance = assistance{snap: snap, assistant: assist.New(snap)}
	}
	return s.assistance.assistant, nil
}

type formParams struct {
	Subject assist.Subject `json:"subject"`
	Inputs  assist.Inputs  `json:"inputs,omitempty"`
}

// form falls back on the blueprint's when the subject is gone.
func (s *Session) form(p formParams) (assist.Form, error) {
	a, err := s.assistant()
	if err != nil {
		return assist.Form{}, err
	}
	if form := a.Form(p.Subject, p.Inputs); form != nil {
		return *form, nil
	}
	return *a.Form(assist.Subject{Kind: assist.BlueprintSubject}, p.Inputs), nil
}

func (s *Session) act(action assist.Action) (assist.Outcome, error) {
	a, err := s.assistant()
	if err != nil {
		return assist.Outcome{}, err
	}
	return a.Act(action)
}

type detailParams struct {
	Path []string `json:"path"`
}

func (s *Session) detail(p detailParams) (assist.Detail, error) {
	a, err := s.assistant()
	if err != nil {
		return assist.Detail{}, err
	}
	return a.Detail(p.Path), nil
}

type inputValueParams struct {
	Input string `json:"input"`
	Typed string `json:"typed"`
}

func (s *Session) inputValue(p inputValueParams) (string, error) {
	a, err := s.assistant()
	if err != nil {
		return "", err
	}
	return a.InputValue(p.Input, p.Typed)
}

type fixesParams struct {
	// Problems are places among the diagnostics.
	Problems []int `json:"problems"`
}

func (s *Session) fixes(p fixesParams) ([][]assist.Fix, error) {
	a, err := s.assistant()
	if err != nil {
		return nil, err
	}
	diagnostics := s.assistance.snap.Diagnostics
	fixes := make([][]assist.Fix, len(p.Problems))
	for i, index := range p.Problems {
		if index >= 0 && index < len(diagnostics) {
			fixes[i] = a.Fixes(diagnostics[index])
		}
	}
	return fixes, nil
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

func (s *Session) complete(p cursorParams) (completions, error) {
	a, err := s.assistant()
	file := s.file(p.File)
	if err != nil || file == nil {
		return completions{}, err
	}
	start, items := a.Complete(p.File, s.byteOffset(file, p.Offset))
	return completions{From: s.editorOffset(file, start), Items: items}, nil
}

type explanation struct {
	Span       span     `json:"span"`
	Title      string   `json:"title"`
	Doc        string   `json:"doc"`
	Facts      []string `json:"facts"`
	Definition *span    `json:"definition,omitempty"`
}

func (s *Session) help(p cursorParams) (*assist.Help, error) {
	a, err := s.assistant()
	file := s.file(p.File)
	if err != nil || file == nil {
		return nil, err
	}
	return a.Explain(p.File, s.byteOffset(file, p.Offset), p.Inputs), nil
}

func (s *Session) explain(p cursorParams) (*explanation, error) {
	help, err := s.help(p)
	if help == nil {
		return nil, err
	}
	return &explanation{Span: *s.span(help.Span), Title: help.Title, Doc: help.Doc, Facts: help.Facts, Definition: s.span(help.Definition)}, nil
}

type placedUse struct {
	Use  assist.Use `json:"use"`
	Span span       `json:"span"`
}

func (s *Session) uses(p cursorParams) ([]placedUse, error) {
	help, err := s.help(p)
	var uses []placedUse
	for _, use := range help.Uses() {
		uses = append(uses, placedUse{Use: use, Span: *s.span(use.Span)})
	}
	return uses, err
}
