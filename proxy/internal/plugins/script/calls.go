package script

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/toscanvas/toscanvas/dsl/eval"
	"github.com/toscanvas/toscanvas/dsl/model"
	"github.com/toscanvas/toscanvas/proxy/internal/child"
	"github.com/toscanvas/toscanvas/proxy/internal/jinja"
	"github.com/toscanvas/toscanvas/proxy/internal/plugin"
)

// word returns an argument as a name, in which - and _ are the same.
func word(args []*model.Value, i int) string {
	if i >= len(args) {
		return ""
	}
	return strings.ReplaceAll(args[i].Literal(), "-", "_")
}

// bind gives names to arguments by position. A final map gives more by name.
func bind(args []*model.Value, names ...string) *model.Value {
	bound := model.NewMap()
	if last := len(args) - 1; last >= 0 && args[last].Is(model.Map) {
		bound, args = args[last], args[:last]
	}
	for i, arg := range args[:min(len(args), len(names))] {
		bound = bound.With(names[i], arg)
	}
	return bound
}

func (s *server) answer(args []*model.Value) (*model.Value, error) {
	switch name := word(args, 0); name {
	case "logger":
		return nil, s.log(word(args, 1), args[min(2, len(args)):])
	case "returns":
		return nil, s.end(cmp.Or(append(args, nil)[1], model.NewNull()), nil)
	case "abort_operation":
		return nil, s.end(nil, plugin.Fatalf("%s", cmp.Or(plugin.Text(bind(args[1:], "message").Get("message")), "the script aborted")))
	case "retry_operation":
		return nil, s.end(nil, retryError(bind(args[1:], "message", "retry_after")))
	case "get_resource", "get_resource_and_render":
		content, err := s.resource(bind(args[1:], "resource_path", "template_variables"), name != "get_resource")
		return model.NewString(content), err
	case "download_resource", "download_resource_and_render":
		return s.download(bind(args[1:], "resource_path", "target_path", "template_variables"), name != "download_resource")
	default:
		return s.access(args)
	}
}

func (s *server) log(name string, args []*model.Value) error {
	// What an author logs is always shown; plugin.Debug is for the chatter of tools.
	level, isKnown := map[string]plugin.Level{
		"debug": plugin.Info, "info": plugin.Info, "warn": plugin.Warning, "warning": plugin.Warning, "error": plugin.Error, "critical": plugin.Error,
	}[name]
	if !isKnown {
		return errors.New("usage: ctx logger debug|info|warning|error TEXT")
	}
	s.op.Log(level, strings.Join(plugin.Strings(model.NewList(args...)), " "))
	return nil
}

func retryError(args *model.Value) error {
	err := errors.New(cmp.Or(plugin.Text(args.Get("message")), "the script asked for a retry"))
	if seconds, errNumber := strconv.ParseFloat(args.Get("retry_after").Literal(), 64); errNumber == nil {
		return plugin.RetryAfter(time.Duration(seconds*float64(time.Second)), err)
	}
	return err
}

func (s *server) resource(args *model.Value, render bool) (string, error) {
	content, err := s.op.Resource(args.Get("resource_path").Literal())
	if err != nil || !render {
		return string(content), err
	}
	return jinja.Render(string(content), args.Get("template_variables").With("ctx", s.op.Context()))
}

// download writes wherever the script asks, as the script could itself.
func (s *server) download(args *model.Value, render bool) (*model.Value, error) {
	content, err := s.resource(args, render)
	if err != nil {
		return nil, err
	}
	target := args.Get("target_path").Literal()
	if target == "" {
		workDir, err := s.op.Self.WorkDir()
		if err != nil {
			return nil, err
		}
		if target, err = os.MkdirTemp(workDir, "resource-"); err != nil {
			return nil, err
		}
	}
	if !filepath.IsAbs(target) {
		target = filepath.Join(s.dir, target)
	}
	if info, err := os.Stat(target); err == nil && info.IsDir() {
		target = filepath.Join(target, path.Base(args.Get("resource_path").Literal()))
	}
	if err := os.MkdirAll(filepath.Dir(target), 0o700); err != nil {
		return nil, err
	}
	return model.NewString(target), child.WriteProgram(target, []byte(content))
}

// access reads a part of the context, or writes a runtime property.
func (s *server) access(args []*model.Value) (*model.Value, error) {
	value, names := s.op.Context(), []string{}
	for len(args) > 0 && !slices.Contains(names, "properties") && !slices.Contains(names, "runtime_properties") {
		parts := strings.Split(word(args, 0), ".")
		if names, value, args = append(names, parts...), value.Get(parts...), args[1:]; value == nil {
			return nil, s.unknown(names)
		}
	}
	subject := strings.Join(names, " ")
	if len(args) == 0 {
		return value, nil
	}
	path, err := parsePath(args[0].Literal())
	if err != nil {
		return nil, err
	}
	if len(args) == 1 {
		if found, ok := eval.Walk(value, path); ok {
			return found, nil
		}
		return nil, fmt.Errorf("%s has nothing at %q", subject, args[0].Text)
	}
	if len(args) > 2 || !slices.Contains(names, "runtime_properties") {
		return nil, errors.New("only runtime properties can be set: ctx instance runtime-properties PATH VALUE")
	}
	owner := map[string]plugin.Instance{"instance": s.op.Self, "source": s.op.Source, "target": s.op.Target}[names[0]]
	return nil, owner.Update(func(runtime *model.Value) (*model.Value, error) { return with(runtime, path, args[1]) })
}

func (s *server) unknown(names []string) error {
	switch call := strings.Join(names, " "); {
	case s.op.Link != nil && (names[0] == "node" || names[0] == "instance"):
		return fmt.Errorf("in a relationship's operation, say `ctx source %s` or `ctx target %s`", call, call)
	case s.op.Link == nil && (names[0] == "source" || names[0] == "target"):
		return fmt.Errorf("%s is known only in a relationship's operation", names[0])
	default:
		return fmt.Errorf("there is no `ctx %s`", call)
	}
}

// parsePath reads a path such as a.b[0].c.
func parsePath(text string) ([]*model.Value, error) {
	var path []*model.Value
	for segment := range strings.SplitSeq(text, ".") {
		parts := strings.Split(segment, "[")
		path = append(path, model.NewString(parts[0]))
		for _, part := range parts[1:] {
			index, err := strconv.ParseUint(strings.TrimSuffix(part, "]"), 10, 31)
			if err != nil || !strings.HasSuffix(part, "]") {
				return nil, fmt.Errorf("%q is not a path like a.b[0].c", text)
			}
			path = append(path, model.NewInt(int64(index)))
		}
	}
	return path, nil
}

// with returns v with a value at a path, which it makes as needed. A list may grow by one item.
func with(v *model.Value, path []*model.Value, value *model.Value) (*model.Value, error) {
	if len(path) == 0 {
		return value, nil
	}
	step := path[0]
	below, _ := eval.Walk(v, path[:1])
	below, err := with(below, path[1:], value)
	index, isIndex := step.Int()
	switch items := slices.Clone(v.Elements()); {
	case err != nil:
		return nil, err
	case !isIndex && (v.IsNull() || v.Is(model.Map)):
		return v.With(step.Text, below), nil
	case !isIndex || !v.IsNull() && !v.Is(model.List) || index > int64(len(items)):
		return nil, fmt.Errorf("%s has no place for %q", v, step.Text)
	case index == int64(len(items)):
		return model.NewList(append(items, below)...), nil
	default:
		items[index] = below
		return model.NewList(items...), nil
	}
}
