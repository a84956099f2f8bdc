package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
	"github.com/toscanvas/toscanvas/proxy/internal/plugins/utilities/internal/task"
)

// rules say how to read a device's output during one call.
type rules struct {
	prompts, warnings, errors, criticals []string
	responses                            []response
}

type response struct{ question, answer string }

func rulesOf(auth, call *model.Value) rules {
	settings := auth.Overlay(call)
	patterns := func(key string) []string {
		return slices.DeleteFunc(plugin.Strings(settings.Get(key)), func(pattern string) bool { return pattern == "" })
	}
	r := rules{prompts: patterns("promt_check"), warnings: patterns("warnings"), errors: patterns("errors"), criticals: patterns("criticals")}
	if len(r.prompts) == 0 {
		r.prompts = []string{"#", "$"}
	}
	for _, item := range settings.Get("responses").Elements() {
		// As it is written: YAML 1.1 takes an unquoted yes for a boolean.
		answer := item.Get("answer").Literal()
		if task.Flag(item.Get("newline")) {
			answer += "\n"
		}
		if question := item.Get("question").Literal(); question != "" {
			r.responses = append(r.responses, response{question, answer})
		}
	}
	return r
}

func (r rules) isPrompt(line string) bool {
	return slices.ContainsFunc(r.prompts, func(prompt string) bool { return strings.Contains(line, prompt) })
}

// firstQuestion returns the answer to the earliest question in a text, and where that question ends.
func (r rules) firstQuestion(text string) (answer string, end int, found bool) {
	earliest := len(text)
	for _, response := range r.responses {
		if at := strings.Index(text, response.question); at >= 0 && at < earliest {
			earliest, answer, end, found = at, response.answer, at+len(response.question), true
		}
	}
	return answer, end, found
}

func (r rules) judge(output string) error {
	if line, found := lineStartingWith(output, r.errors); found {
		return fmt.Errorf("the device reports an error: %s", line)
	}
	if line, found := lineStartingWith(output, r.criticals); found {
		return plugin.Fatalf("the device reports a critical error: %s", line)
	}
	return nil
}

func lineStartingWith(output string, patterns []string) (string, bool) {
	for line := range strings.Lines(output) {
		if slices.ContainsFunc(patterns, func(pattern string) bool { return strings.HasPrefix(line, pattern) }) {
			return task.Excerpt(line), true
		}
	}
	return "", false
}

func (r rules) longestQuestion() (length int) {
	for _, response := range r.responses {
		length = max(length, len(response.question))
	}
	return length
}
