// Package preview shows exports before they are downloaded.
package preview

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/layout"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/exporter"
	"github.com/toscanvas/toscanvas/exporter/output"
)

// A longer file is exported all the same, but not shown.
const longestPreview = 2 << 20

// Target is a format that can be exported to.
type Target struct {
	Name  string `json:"name"`
	Title string `json:"title"`
	// Unsuited says why the target is not for this blueprint.
	Unsuited string `json:"unsuited,omitempty"`
	// Readers are the tools that it can be written for, the default first. Most targets have none.
	Readers []Reader `json:"readers"`
}

// Reader is a tool that a target can be written for.
type Reader struct {
	Name  string `json:"name"`
	Title string `json:"title"`
}

// Targets returns every target, whether or not it suits the blueprint.
func Targets(snap *dsl.Snapshot) []Target {
	var targets []Target
	for _, t := range exporter.Targets() {
		target := Target{Name: t.Name, Title: t.Title}
		if reason := t.Applies(snap); reason != nil {
			target.Unsuited = reason.Error()
		}
		if t.HasReaders() {
			for _, r := range exporter.Readers() {
				target.Readers = append(target.Readers, Reader{Name: r.Name, Title: r.Title})
			}
		}
		targets = append(targets, target)
	}
	return targets
}

// Export is what an export would give.
type Export struct {
	Files []File `json:"files"`
	Marks []Mark `json:"marks"`
	// Verdict is left out if there are faults, or if no tool deploys the target.
	Verdict *Verdict `json:"verdict,omitempty"`
	Losses  []Loss   `json:"losses"`
	// Faults stop the export.
	Faults []Note `json:"faults"`
	// IsLossless says that the export has no losses, and holds every file of the draft in some form.
	IsLossless bool `json:"isLossless"`
}

// File is one file of an export.
type File struct {
	Path string `json:"path"`
	Size int    `json:"size"`
	// Text is left out for a file that cannot be shown.
	Text *string `json:"text,omitempty"`
}

// Mark is an [output.Mark].
type Mark struct {
	Node  string `json:"node"`
	Path  string `json:"path"`
	First int    `json:"first"`
	Last  int    `json:"last"`
}

// Note is a fault, with its place in the blueprint if it has one.
type Note struct {
	Node     string `json:"node,omitempty"`
	Property string `json:"property,omitempty"`
	Message  string `json:"message"`
}

// Live previews all the live targets that suit the blueprint, even if it has errors.
// It leaves out copies of the blueprint's own files, such as handlers, unless nodes stand for them, and
// reports a whole node as lost only if none of the targets carries it.
func Live(snap *dsl.Snapshot, own project.Files) Export {
	targets := slices.DeleteFunc(exporter.Targets(), func(t exporter.Target) bool { return !t.Live || t.Applies(snap) != nil })
	var preview Export
	var all output.Result
	lostBy := map[string]int{}
	for _, target := range targets {
		result, fault := target.Preview(snap)
		all.Files, all.Losses = append(all.Files, result.Files...), append(all.Losses, result.Losses...)
		all.Marks = append(all.Marks, result.Marks...)
		preview.addFault(fault)
		for _, loss := range result.Losses {
			if loss.Kind() == output.OfNode {
				lostBy[loss.Node]++
			}
		}
	}
	all.Files = withoutCopies(&all, own)
	all.Losses = slices.DeleteFunc(all.Losses, func(loss output.Loss) bool { return loss.Kind() == output.OfNode && lostBy[loss.Node] < len(targets) })
	preview.add(&all)
	return preview
}

func withoutCopies(result *output.Result, own project.Files) []output.File {
	isMarked, bySize := map[string]bool{}, map[int][][]byte{}
	for _, mark := range result.Marks {
		isMarked[mark.Path] = true
	}
	for _, data := range own {
		bySize[len(data)] = append(bySize[len(data)], data)
	}
	return slices.DeleteFunc(result.Files, func(file output.File) bool {
		return !isMarked[file.Path] && slices.ContainsFunc(bySize[len(file.Data)], func(data []byte) bool { return bytes.Equal(data, file.Data) })
	})
}

// Of previews one target. If the export fails, it shows as much as could be written, with the faults.
func Of(target exporter.Target, snap *dsl.Snapshot, own project.Files) Export {
	var preview Export
	result, fault := target.Export(snap)
	if fault != nil {
		result, _ = target.Preview(snap) // Export has said what is wrong
	}
	preview.add(result)
	preview.addFault(fault)
	if target.Deployable && fault == nil {
		preview.Verdict = verdictOf(result)
	}
	isPicture := target.Name == "svg" || target.Name == "mermaid"
	preview.IsLossless = !isPicture && fault == nil && len(result.Losses) == 0 && copiesTheRest(result, snap, own)
	return preview
}

// copiesTheRest reports whether a result has a copy of each of the draft's files, apart from the YAML that it was made from and the layout.
func copiesTheRest(result *output.Result, snap *dsl.Snapshot, own project.Files) bool {
	for name, data := range own {
		isCopied := slices.ContainsFunc(result.Files, func(file output.File) bool { return bytes.Equal(file.Data, data) })
		if !isCopied && snap.Document(name) == nil && name != layout.SidecarPath(snap.Project.Entry) {
			return false
		}
	}
	return true
}

func (p *Export) add(result *output.Result) {
	for _, file := range result.Files {
		shown := File{Path: file.Path, Size: len(file.Data)}
		if len(file.Data) <= longestPreview && utf8.Valid(file.Data) && bytes.IndexByte(file.Data, 0) < 0 {
			shown.Text = new(string(file.Data))
		}
		p.Files = append(p.Files, shown)
	}
	for _, mark := range result.Marks {
		p.Marks = append(p.Marks, Mark(mark))
	}
	p.Losses = lossesOf(result)
}

func (p *Export) addFault(fault error) {
	if joined, several := fault.(interface{ Unwrap() []error }); several {
		for _, one := range joined.Unwrap() {
			p.addFault(one)
		}
	} else if invalid, ok := errors.AsType[*exporter.InvalidError](fault); ok {
		for _, d := range invalid.Diagnostics {
			p.Faults = append(p.Faults, Note{Node: d.Subject.Node, Message: d.Message})
		}
	} else if placed, ok := errors.AsType[*output.Error](fault); ok {
		p.Faults = append(p.Faults, Note{Node: placed.Node, Property: placed.Property, Message: placed.Message})
	} else if fault != nil {
		p.Faults = append(p.Faults, Note{Message: fault.Error()})
	}
}

// Lookup returns the export of a name, written for a reader if it has a choice.
func Lookup(name, reader string) (exporter.Target, error) {
	target, known := exporter.Lookup(name)
	if !known {
		return target, fmt.Errorf("there is no export called %q", name)
	}
	return target.For(reader)
}
