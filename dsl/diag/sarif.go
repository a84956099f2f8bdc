package diag

import (
	"io"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/source"
)

type object = map[string]any

// SARIF writes the diagnostics as a SARIF 2.1.0 log of the given version of
// toscanvas. The log describes those of the rules that have a result.
func (p Printer) SARIF(w io.Writer, diagnostics []Diagnostic, rules []Rule, version string) error {
	results, described := []object{}, []object{}
	places := map[Code]int{}
	for _, d := range diagnostics {
		if _, seen := places[d.Code]; !seen {
			places[d.Code] = len(described)
			described = append(described, p.sarifRule(d.Code, rules))
		}
		results = append(results, p.sarifResult(d, places[d.Code]))
	}
	run := object{
		"tool":       object{"driver": object{"name": "toscanvas", "version": version, "rules": described}},
		"columnKind": "unicodeCodePoints",
		"results":    results,
	}
	var artifacts []object
	for _, name := range p.Checked {
		artifacts = append(artifacts, object{"location": sarifArtifact(name), "roles": []string{"analysisTarget"}})
	}
	if artifacts != nil {
		run["artifacts"] = artifacts
	}
	return writeJSON(w, object{"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": []object{run}})
}

func (p Printer) sarifRule(code Code, rules []Rule) object {
	summary := string(code)
	if i := slices.IndexFunc(rules, func(r Rule) bool { return r.Code == code }); i >= 0 {
		summary = rules[i].Summary
	}
	rule, reference := object{"id": code}, "the rule reference of the toscanvas manual, under "+string(code)
	if p.Site != "" {
		reference = strings.TrimSuffix(p.Site, "/") + "/docs/rules/#" + string(code)
		rule["helpUri"] = reference
	}
	// GitHub's code scanning requires all three.
	rule["shortDescription"], rule["fullDescription"] = object{"text": summary}, object{"text": summary}
	rule["help"] = object{"text": summary + " For an example, see " + reference}
	return rule
}

func (p Printer) sarifResult(d Diagnostic, ruleIndex int) object {
	text := d.Message
	if advice := d.advice(); advice != "" {
		text += "\nhelp: " + advice
	}
	result := object{"ruleId": d.Code, "ruleIndex": ruleIndex, "level": d.Severity, "message": object{"text": text}}
	if !d.Span.IsZero() {
		result["locations"] = []object{{"physicalLocation": p.sarifLocation(d.Span)}}
	}
	var related []object
	for i, r := range d.Related {
		related = append(related, object{"id": i, "physicalLocation": p.sarifLocation(r.Span), "message": object{"text": r.Message}})
	}
	if related != nil {
		result["relatedLocations"] = related
	}
	return result
}

func sarifArtifact(name string) object {
	address := url.URL{Path: strings.TrimPrefix(filepath.ToSlash(name), "./")}
	if filepath.IsAbs(name) {
		address.Scheme, address.Path = "file", "/"+strings.TrimPrefix(address.Path, "/")
	}
	return object{"uri": address.String()}
}

func (p Printer) sarifLocation(span source.Span) object {
	start, end := span.Range()
	return object{
		"artifactLocation": sarifArtifact(p.fileName(span)),
		"region":           object{"startLine": start.Line, "startColumn": start.Column, "endLine": end.Line, "endColumn": end.Column},
	}
}
