package tgrepo

import (
	"errors"
	"fmt"
	"io/fs"
	"path"

	"github.com/zclconf/go-cty/cty"
	"github.com/zclconf/go-cty/cty/function"
)

// function returns the function of a name. Only those here and in pureFunctions are carried out:
// any other, such as run_cmd or get_aws_account_id, gives an unknown value.
func (s *scope) function(name string) function.Function {
	if f, isPure := pureFunctions()[name]; isPure {
		return f
	}
	constant := func(value string) function.Function {
		return onText(0, func([]string) (string, error) { return value, nil })
	}
	switch name {
	case "find_in_parent_folders":
		return onText(0, s.findInParentFolders)
	case "get_terragrunt_dir":
		return constant(path.Join(top, s.dir))
	case "get_original_terragrunt_dir":
		s.origin.isAsked = true
		return constant(path.Join(top, s.origin.dir))
	case "get_repo_root":
		return constant(top)
	case "get_path_from_repo_root":
		return constant(s.dir)
	case "get_path_to_repo_root":
		return constant(Relative(s.dir, "."))
	case "get_parent_terragrunt_dir":
		return s.onIncludedFolder(func(dir string) string { return path.Join(top, dir) })
	case "path_relative_to_include":
		return s.onIncludedFolder(func(dir string) string { return Relative(dir, s.dir) })
	case "path_relative_from_include":
		return s.onIncludedFolder(func(dir string) string { return Relative(s.dir, dir) })
	case "abspath":
		return onText(1, s.absolutePath)
	case "file":
		return onText(1, s.fileText)
	case "fileexists":
		return onStrings(1, func(args []string) (cty.Value, error) {
			_, err := s.find(s.besideFile(args[0]))
			return cty.BoolVal(err == nil), nil
		})
	case "read_terragrunt_config":
		return s.readConfigFunction()
	}
	return unknownFunction()
}

// findInParentFolders takes a name, and what to return if no folder has it.
func (s *scope) findInParentFolders(args []string) (string, error) {
	name := UnitFile
	if len(args) > 0 && args[0] != "" {
		name = args[0]
	}
	for dir := s.dir; dir != "."; {
		if dir = path.Dir(dir); s.repo.exists(path.Join(dir, name)) {
			return path.Join(top, dir, name), nil
		}
	}
	if len(args) > 1 {
		return args[1], nil
	}
	return "", fmt.Errorf("no folder above has %s", name)
}

// onIncludedFolder makes a function of the folder of an included file: this one, the only one, or the one that is named.
func (s *scope) onIncludedFolder(result func(dir string) string) function.Function {
	return onText(0, func(args []string) (string, error) {
		if s.includer != nil || s.file.Block("include") == nil && len(s.included()) == 0 {
			return result(path.Dir(s.path)), nil
		}
		for _, included := range s.included() {
			if len(s.includes) == 1 || len(args) == 1 && label(included.include) == args[0] {
				return result(path.Dir(included.path)), nil
			}
		}
		return "", errors.New("with several includes, it needs the name of one")
	})
}

// besideFile is for OpenTofu's functions, whose paths start at the file that calls them, also if that is included.
func (s *scope) besideFile(name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(top, path.Dir(s.path), name)
}

func (s *scope) absolutePath(args []string) (string, error) {
	if path.IsAbs(args[0]) {
		return path.Clean(args[0]), nil
	}
	return path.Join(top, s.dir, args[0]), nil
}

func (s *scope) fileText(args []string) (string, error) {
	name, err := s.find(s.besideFile(args[0]))
	if err != nil {
		return "", err
	}
	data, err := fs.ReadFile(s.repo.fsys, name)
	return string(data), err
}

// readConfigFunction takes a path, and what to return if there is no such file.
func (s *scope) readConfigFunction() function.Function {
	return function.New(&function.Spec{
		Params:   []function.Parameter{{Type: cty.String}},
		VarParam: &anything,
		Type:     function.StaticReturnType(cty.DynamicPseudoType),
		Impl: func(args []cty.Value, _ cty.Type) (cty.Value, error) {
			name, err := s.find(args[0].AsString())
			switch {
			case err != nil && len(args) > 1:
				return args[1], nil
			case err != nil:
				return cty.DynamicVal, err
			case s.repo.exists(path.Join(name, UnitFile)):
				name = path.Join(name, UnitFile)
			}
			return s.readConfig(name), nil
		},
	})
}
