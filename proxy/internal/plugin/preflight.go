package plugin

import (
	"fmt"
	"os/exec"

	"github.com/toscanvas/toscanvas/internal/shellword"
)

// EffectKind sorts what an operation does.
type EffectKind string

// The kinds of effect.
const (
	Runs         EffectKind = "command"
	Downloads    EffectKind = "download"
	Connects     EffectKind = "host"
	Touches      EffectKind = "path"
	ReadsSecret  EffectKind = "secret"
	WritesSecret EffectKind = "new-secret"
	Deploys      EffectKind = "blueprint"
)

// Effect is one thing that the user consents to.
type Effect struct {
	Kind EffectKind `json:"kind"`
	Text string     `json:"text"`
}

// Preflight collects what an operation would do, and what stands in its way.
// The engine adds the secrets that get_secret reads.
type Preflight struct {
	Effects []Effect
	// Confirmations must be accepted at every run, not only the first.
	Confirmations []string
	Problems      []string
	Warnings      []string
	// Nested are the runs that the operation will ask the [Manager] for. Their plans become part of this one.
	Nested []NestedRun
}

// Add records an effect. A secret that is read must exist, or be written by a step of the same run.
func (p *Preflight) Add(kind EffectKind, text string) {
	p.Effects = append(p.Effects, Effect{kind, text})
}

// Command records a command line, quoted so that it can be pasted into a shell.
func (p *Preflight) Command(words ...string) { p.Add(Runs, shellword.Quote(words...)) }

// Confirm records a step that is hard to undo, in words such as "destroy stack network".
func (p *Preflight) Confirm(format string, args ...any) {
	p.Confirmations = append(p.Confirmations, fmt.Sprintf(format, args...))
}

// Refuse records why the operation cannot run, and the cure. The execution will not start.
func (p *Preflight) Refuse(format string, args ...any) {
	p.Problems = append(p.Problems, fmt.Sprintf(format, args...))
}

// Warn records a warning.
func (p *Preflight) Warn(format string, args ...any) {
	p.Warnings = append(p.Warnings, fmt.Sprintf(format, args...))
}

// NeedTool refuses unless a program is on PATH, or at the given path.
func (p *Preflight) NeedTool(name, howToGet string) {
	if _, err := exec.LookPath(name); err != nil {
		p.Refuse("%s is not installed: %s", name, howToGet)
	}
}
