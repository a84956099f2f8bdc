package rpc

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// A longer file is exported all the same, but not shown.
const longestPreview = 2 << 20

type exportTarget struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Unsuited says why the target is not for this blueprint.
	Unsuited string `json:"unsuited,omitempty"`
}

func (s *Session) exportTargets(none) ([]exportTarget, error) {
	snap, err := s.snapshot()
	if err != nil {
		return nil, err
	}
	var targets []exportTarget
	for _, t := range exporter.Targets() {
		target := exportTarget{Name: t.Name, Title: t.Title}
		if reason := t.Applies(snap); reason != nil {
			target.Unsuited = reason.Error()
		}
		targets = append(targets, target)
	}
	return targets, nil
}

type exportParams struct {
	Target string `json:"target"`
}

type exportPreview struct {
	Files  []previewFile `json:"files"`
	Losses []exportNote  `json:"losses"`
	// Faults stop the export.
	Faults []exportNote `json:"faults"`
}

type previewFile struct {
	Path string `json:"path"`
	Size int    `json:"size"`
	// Text is left out for a file that cannot be shown.
	Text *string `json:"text,omitempty"`
}

type exportNote struct {
	Node     string `json:"node,omitempty"`
	Property string `json:"property,omitempty"`
	Message  string `json:"message"`
}

// generated previews all the live targets that suit the blueprint, finished or not.
// It leaves out the files that they only copy, such as handlers.
func (s *Session) generated(none) (exportPreview, error) {
	var preview exportPreview
	snap, err := s.snapshot()
	if err != nil {
		return preview, err
	}
	targets := slices.DeleteFunc(exporter.Targets(), func(t exporter.Target) bool { return !t.Live || t.Applies(snap) != nil })
	for _, target := range targets {
		result, fault := target.Preview(snap)
		result.Files = slices.DeleteFunc(result.Files, s.isCopy)
		preview.add(result, fault)
	}
	preview.Losses = withoutNodesCarriedElsewhere(preview.Losses, len(targets))
	return preview, nil
}

func (s *Session) isCopy(file output.File) bool {
	for _, stored := range s.files {
		if bytes.Equal(stored.bytes, file.Data) {
			return true
		}
	}
	return false
}

// withoutNodesCarriedElsewhere keeps the loss of a whole node only if every target has lost it.
func withoutNodesCarriedElsewhere(losses []exportNote, targets int) []exportNote {
	isWholeNode := func(loss exportNote) bool { return loss.Property == "" && strings.HasPrefix(loss.Message, "left out") }
	lost := map[string]int{}
	for _, loss := range losses {
		if isWholeNode(loss) {
			lost[loss.Node]++
		}
	}
	return slices.DeleteFunc(losses, func(loss exportNote) bool { return isWholeNode(loss) && lost[loss.Node] < targets })
}

func (s *Session) previewExport(p exportParams) (exportPreview, error) {
	var preview exportPreview
	target, snap, err := s.exportTarget(p.Target)
	if err != nil {
		return preview, err
	}
	result, fault := target.Export(snap)
	if fault != nil {
		result, _ = target.Preview(snap) // Export has said what is wrong
	}
	preview.add(result, fault)
	return preview, nil
}

func (p *exportPreview) add(result *output.Result, fault error) {
	for _, file := range result.Files {
		shown := previewFile{Path: file.Path, Size: len(file.Data)}
		if len(file.Data) <= longestPreview && utf8.Valid(file.Data) && bytes.IndexByte(file.Data, 0) < 0 {
			shown.Text = new(string(file.Data))
		}
		p.Files = append(p.Files, shown)
	}
	for _, loss := range result.Losses {
		p.Losses = append(p.Losses, exportNote(loss))
	}
	p.addFault(fault)
}

func (p *exportPreview) addFault(fault error) {
	if joined, several := fault.(interface{ Unwrap() []error }); several {
		for _, one := range joined.Unwrap() {
			p.addFault(one)
		}
	} else if invalid, ok := errors.AsType[*exporter.InvalidError](fault); ok {
		for _, d := range invalid.Diagnostics {
			p.Faults = append(p.Faults, exportNote{Node: d.Subject.Node, Message: d.Message})
		}
	} else if placed, ok := errors.AsType[*output.Error](fault); ok {
		p.Faults = append(p.Faults, exportNote(*placed))
	} else if fault != nil {
		p.Faults = append(p.Faults, exportNote{Message: fault.Error()})
	}
}

type download struct {
	// Suffix follows the draft's name in the name of the file.
	Suffix string `json:"suffix"`
	Bytes  blob   `json:"bytes"`
}

func (s *Session) export(p exportParams) (download, error) {
	target, snap, err := s.exportTarget(p.Target)
	if err != nil {
		return download{}, err
	}
	result, err := target.Export(snap)
	if err != nil {
		return download{}, err
	}
	suffix := target.Extension
	if suffix == "" {
		suffix = "-" + target.Name + ".zip"
	}
	data, err := target.Bytes(result)
	return download{Suffix: suffix, Bytes: s.attach(data)}, err
}

func (s *Session) exportTarget(name string) (exporter.Target, *dsl.Snapshot, error) {
	target, known := exporter.Lookup(name)
	if !known {
		return target, nil, fmt.Errorf("there is no export called %q", name)
	}
	snap, err := s.snapshotAsDrawn()
	return target, snap, err
}

// zipDraft packs every file of the draft as it is, valid or not.
func (s *Session) zipDraft(none) (download, error) {
	var all output.Result
	files := s.files.fs()
	for _, path := range files.Paths() {
		all.Files = append(all.Files, output.File{Path: path, Data: files[path], Executable: bytes.HasPrefix(files[path], []byte("#!"))})
	}
	data, err := all.Zip()
	return download{Suffix: ".zip", Bytes: s.attach(data)}, err
}
