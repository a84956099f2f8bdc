// Package component finds the blueprint of each Cloudify component, and checks the component against it.
// Cloudify's parser never looks inside, and the faults show only at install, so they are warnings.
package component

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/diag"
	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/project"
	"github.com/toscanvas/toscanvas/dsl/source"
)

// deepestNesting stops a chain that no path shows to be a cycle, as through a link to a folder.
const deepestNesting = 10

// Blueprint is a blueprint that has been read.
type Blueprint struct {
	*model.Blueprint
	Project     project.Project
	Diagnostics []diag.Diagnostic
	// LacksNames reports that a fault may hide inputs and capabilities.
	LacksNames bool
}

// TypeName is the type of a component.
const TypeName = "cloudify.nodes.Component"

// Is reports whether a node is a component. A namespace may stand before its type's name.
func Is(node *model.Node) bool { return !node.Broken && node.Type.DerivesInAnyNamespace(TypeName) }

// Result is what a check found, in components at any depth.
type Result struct {
	Warnings []diag.Diagnostic
	// Checked has the main files and the archives whose errors the warnings tell of.
	Checked []string
}

// Check gives each component of a blueprint its Designs and its Boundary. read analyses an inner blueprint.
func Check(outer Blueprint, archives *Archives, read func(project.Project) (Blueprint, error)) Result {
	n := &nesting{archives: archives, read: read, known: map[string]*inner{}}
	return n.check(outer)
}

// nesting is one descent through the components of a blueprint.
type nesting struct {
	archives *Archives
	read     func(project.Project) (Blueprint, error)
	known    map[string]*inner // by main file
	chain    []string          // the main files that are being checked, the outermost first
}

// inner is a component's blueprint.
type inner struct {
	Blueprint
	Result // of its own components
}

// checker checks the components of one blueprint.
type checker struct {
	*nesting
	Blueprint
	report   diag.Reporter
	checked  model.Table[bool]
	variants map[*model.Node][]variant // those that are certain

	knownUploaders []*model.Node // listed on first use
	listings       map[string]map[string]struct{}
}

func (n *nesting) check(b Blueprint) Result {
	n.chain = append(n.chain, b.Project.Entry)
	defer func() { n.chain = n.chain[:len(n.chain)-1] }()
	c := &checker{nesting: n, Blueprint: b, variants: map[*model.Node][]variant{}, listings: map[string]map[string]struct{}{}}
	for _, node := range b.Nodes.Values() {
		if Is(node) {
			c.checkNode(node)
		}
	}
	if len(c.variants) > 0 {
		c.checkCapabilities()
	}
	return Result{c.report.Diagnostics(), c.checked.Names()}
}

func (c *checker) checkNode(node *model.Node) {
	c.report.Node = node.Name
	var certain []variant
	for _, v := range c.variantsOf(node) {
		if v.inner = c.enter(node, v); v.inner == nil {
			continue
		}
		describe(node, v)
		if v.isCertain {
			certain = append(certain, v)
			c.relayProblems(node, v)
			for _, file := range append(v.files(), v.inner.Checked...) {
				c.checked.Set(file, true)
			}
		}
	}
	if len(certain) > 0 {
		c.variants[node] = certain
		c.checkInputs(node, certain)
	}
}

// enter returns the analysis of a variant's blueprint, or nil if there can be none.
func (c *checker) enter(node *model.Node, v variant) *inner {
	entry := v.project.Entry
	if at := slices.Index(c.chain, entry); at >= 0 || len(c.chain) > deepestNesting {
		if v.isCertain {
			c.warnOfCycle(node, append(slices.Clone(c.chain[max(at, 0):]), entry), at >= 0)
		}
		return nil
	}
	if found, isKnown := c.known[entry]; isKnown {
		return found
	}
	c.known[entry] = nil
	if b, err := c.read(v.project); err == nil {
		c.known[entry] = &inner{Blueprint: b, Result: c.check(b)}
	} else if v.isCertain {
		c.warnAt(code.InvalidComponent, blueprintPlace(node), "the blueprint of node %q cannot be read: %v", node.Name, err)
	}
	return c.known[entry]
}

func (c *checker) warnOfCycle(node *model.Node, files []string, isClosed bool) {
	for i, file := range files {
		files[i] = c.shown(file)
	}
	what := "deploys a blueprint that it is itself part of"
	if !isClosed {
		what = fmt.Sprintf("is nested more than %d deep", deepestNesting)
	}
	c.warnAt(code.ComponentCycle, blueprintPlace(node), "node %q %s: %s", node.Name, what, strings.Join(files, " -> ")).
		WithHint("an install would never end; name another blueprint_archive or main_file_name")
}

// describe tells the model what a variant of a node has inside.
func describe(node *model.Node, v variant) {
	if v.source != "" && !slices.ContainsFunc(node.Designs, func(d model.Design) bool { return d.Path == v.source }) {
		node.Designs = append(node.Designs, model.Design{Path: v.source, Label: v.label})
	}
	if node.Boundary == nil {
		node.Boundary = &model.Boundary{Archive: v.archive}
	}
	add := func(to *model.Table[*model.Property], from model.Table[*model.Property]) {
		for name, declared := range from.All() {
			if to.Has(name) {
				continue
			}
			p := *declared
			p.Required = v.isCertain && v.inner.requires(declared)
			if p.Value = nil; !p.Default.IsKnown() { // its calls mean nothing outside
				p.Default = nil
			}
			if v.isPacked() {
				p.Decl = model.Decl{Name: p.Name, Description: p.Description}
			}
			to.Set(name, &p)
		}
	}
	add(&node.Boundary.Inputs, v.inner.Inputs)
	add(&node.Boundary.Capabilities, v.inner.Capabilities)
}

// relayProblems tells of the first error of a variant's blueprint, and of what is wrong with its own components.
func (c *checker) relayProblems(node *model.Node, v variant) {
	problems := slices.Clone(v.inner.Warnings)
	// A plugin that toscanvas lacks may well be on the manager.
	errs := slices.DeleteFunc(slices.Clone(v.inner.Diagnostics), func(d diag.Diagnostic) bool { return d.Severity != diag.Error || d.Code == code.MissingImport })
	if len(errs) > 0 {
		first, count := errs[0], "an error"
		if len(errs) > 1 {
			count = fmt.Sprintf("%d errors, and this is the first", len(errs))
		}
		first.Code, first.Message = code.InvalidComponent, fmt.Sprintf("the blueprint of node %q has %s: %s", node.Name, count, first.Message)
		problems = append(problems, first)
	}
	at := blueprintPlace(node)
	for _, d := range problems {
		if v.isPacked() || !d.Span.InProject() {
			start, _ := d.Span.Range()
			c.warnAt(d.Code, at, "%s (in %s:%d)", d.Message, c.shown(d.Span.Path()), start.Line).WithHint(d.Hint)
		} else {
			c.report.Warnf(d.Code, d.Span, "%s", d.Message).WithHint(d.Hint).See(at.span, "it is deployed from here")
		}
	}
}

// shown returns a path as it would be written in the outermost main file.
func (n *nesting) shown(file string) string { return project.Relative(path.Dir(n.chain[0]), file) }

// place is a property of a node, whether or not it has a value.
type place struct {
	value *model.Value
	path  []string
	span  source.Span // the nearest key that the user wrote
}

func configOf(node *model.Node) place {
	return place{value: node.Properties, path: []string{"properties"}, span: node.NameSpan()}.at("resource_config")
}

func blueprintPlace(node *model.Node) place { return configOf(node).at("blueprint") }

func (p place) at(key string) place {
	f := p.value.Field(key)
	p.value, p.path = f.Value, append(slices.Clip(p.path), key)
	if f.Key != nil && f.Key.Span.InProject() {
		p.span = f.Key.Span
	}
	return p
}

func (c *checker) warnAt(problem diag.Code, p place, format string, args ...any) *diag.Diagnostic {
	return c.report.Warnf(problem, p.span, format, args...).At(p.path...)
}
