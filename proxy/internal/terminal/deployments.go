package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/toscanvas/toscanvas/dsl"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/dsl/plan"
	"github.com/toscanvas/toscanvas/proxy/internal/engine"
)

// oneLine keeps a cell from making up cells or rows of its own.
var oneLine = strings.NewReplacer("\n", " ", "\t", " ", "\v", " ", "\f", " ")

func (t *Terminal) table(rows [][]string) {
	var text strings.Builder
	aligner := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for _, cell := range row {
			fmt.Fprint(aligner, oneLine.Replace(cell), "\t")
		}
		fmt.Fprintln(aligner)
	}
	_ = aligner.Flush() // a Builder takes anything
	for line := range strings.Lines(text.String()) {
		t.printf("%s\n", t.paint(plain, strings.TrimRight(line, " \n")))
	}
}

// listing prints a row for each item below the headings, and nothing if there is no item.
func listing[T any](t *Terminal, headings []string, items []T, row func(T) []string) {
	if len(items) == 0 {
		return
	}
	rows := [][]string{headings}
	for _, item := range items {
		rows = append(rows, row(item))
	}
	t.table(rows)
}

// Deployments prints a line for each deployment, and nothing if there is none.
func (t *Terminal) Deployments(summaries []engine.Summary) {
	listing(t, []string{"ID", "BLUEPRINT", "INSTANCES", "LAST RUN"}, summaries, func(s engine.Summary) []string {
		var states []string
		for _, state := range slices.Sorted(maps.Keys(s.States)) {
			states = append(states, fmt.Sprintf("%d %s", s.States[state], state))
		}
		last := ""
		if s.Last != nil {
			last = fmt.Sprintf("%s %s, %s", s.Last.Workflow, s.Last.Status, moment(s.Last.Began))
		}
		return []string{s.ID, s.Blueprint, strings.Join(states, ", "), last}
	})
}

func moment(t time.Time) string {
	if t.IsZero() {
		return "-"
	}
	return t.Local().Format("2006-01-02 15:04")
}

// Deployment prints a deployment's instances, values and executions.
func (t *Terminal) Deployment(view *engine.View) {
	t.printf("%s\n\n", t.paint(bold, fmt.Sprintf("Deployment %s (%s)", view.ID, view.Blueprint)))
	rows, runtime := [][]string{{"INSTANCE", "NODE", "STATE"}}, model.NewMap()
	for _, i := range view.Instances {
		rows = append(rows, []string{i.ID, i.Node, i.State, remarks(i)})
		if len(i.Runtime.Entries()) > 0 {
			runtime.Fields = append(runtime.Fields, model.Field{Name: i.ID, Value: i.Runtime})
		}
	}
	t.table(rows)
	t.values("Runtime properties", runtime)
	t.Results(view)
	rows = [][]string{{"RUN", "WORKFLOW", "STATUS", "BEGAN"}}
	for _, x := range view.Executions {
		rows = append(rows, []string{fmt.Sprint(x.Number), x.Workflow, string(x.Status), moment(x.Began), strings.ReplaceAll(x.Error, "\n", "; ")})
	}
	t.printf("\n")
	t.table(rows)
}

func remarks(i engine.InstanceView) string {
	var remarks []string
	if i.Condition != "" && len(i.Interrupted) == 0 {
		remarks = append(remarks, string(i.Condition))
	}
	for _, operation := range i.Interrupted {
		remarks = append(remarks, "interrupted in "+plan.ShortName(operation))
	}
	for _, check := range i.Checks.Entries() {
		verdict := "failed"
		if check.Value.Get("ok").IsTrue() {
			verdict = "ok"
		}
		if result := check.Value.Get("result"); !result.IsNull() {
			verdict += ": " + result.String()
		}
		remarks = append(remarks, "last "+check.Name+" check "+verdict)
	}
	if c := i.Changes; c != nil {
		remarks = append(remarks, fmt.Sprintf("plan: %d to add, %d to change, %d to destroy", c.Add, c.Change, c.Remove))
	}
	return strings.Join(remarks, "; ")
}

// Results prints a deployment's outputs and capabilities.
func (t *Terminal) Results(view *engine.View) {
	t.values("Outputs", view.Outputs)
	t.values("Capabilities", view.Capabilities)
	if view.Problem != "" {
		t.list("Warnings:", yellow, strings.Split(view.Problem, "\n"))
	}
}

// Summary prints how a deployment stands after a run that succeeded.
func (t *Terminal) Summary(workflow string, view *engine.View) {
	t.printf("\n%s\n", t.paint(green, fmt.Sprintf("%s of %s is done.", workflow, view.ID)))
	var rows [][]string
	for _, i := range view.Instances {
		if text := remarks(i); text != "" {
			rows = append(rows, []string{"  " + i.ID, text})
		}
	}
	t.table(rows)
	if workflow != "uninstall" {
		t.Results(view)
	}
}

func (t *Terminal) values(heading string, values *model.Value) {
	if len(values.Entries()) > 0 {
		t.list(heading+":", bold, strings.Split(strings.TrimSuffix(dsl.FormatValue(values), "\n"), "\n"))
	}
}
