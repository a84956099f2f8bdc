package terragrunt

import (
	"fmt"
	"slices"
	"strings"
)

const oldPrefix = "--terragrunt-"

// flag is one of Terragrunt's own flags, as opposed to those that it hands to OpenTofu.
type flag struct {
	old      string // without oldPrefix
	name     string // in 1.x, without dashes; "" for what is now the default
	hasValue bool
	// isGlobal marks the flags that every command of 1.x takes.
	isGlobal bool
}

var flags = []flag{
	{old: "non-interactive", name: "non-interactive", isGlobal: true},
	{old: "no-color", name: "no-color", isGlobal: true},
	{old: "log-level", name: "log-level", hasValue: true, isGlobal: true},
	{old: "log-format", name: "log-format", hasValue: true, isGlobal: true},
	{old: "working-dir", name: "working-dir", hasValue: true, isGlobal: true},
	{old: "config", name: "config", hasValue: true},
	{old: "download-dir", name: "download-dir", hasValue: true},
	{old: "source", name: "source", hasValue: true},
	{old: "source-map", name: "source-map", hasValue: true},
	{old: "source-update", name: "source-update"},
	{old: "parallelism", name: "parallelism", hasValue: true},
	{old: "no-auto-init", name: "no-auto-init"},
	{old: "no-auto-retry", name: "no-auto-retry"},
	{old: "no-auto-approve", name: "no-auto-approve"},
	{old: "tfpath", name: "tf-path", hasValue: true},
	{old: "debug", name: "inputs-debug"},
	{old: "iam-role", name: "iam-assume-role", hasValue: true},
	{old: "iam-assume-role-duration", name: "iam-assume-role-duration", hasValue: true},
	{old: "iam-assume-role-session-name", name: "iam-assume-role-session-name", hasValue: true},
	{old: "iam-web-identity-token", name: "iam-assume-role-web-identity-token", hasValue: true},
	{old: "ignore-dependency-errors", name: "queue-ignore-errors"},
	{old: "ignore-dependency-order", name: "queue-ignore-dag-order"},
	{old: "include-dir", name: "queue-include-dir", hasValue: true},
	{old: "exclude-dir", name: "queue-exclude-dir", hasValue: true},
	{old: "excludes-file", name: "queue-excludes-file", hasValue: true},
	{old: "include-external-dependencies", name: "queue-include-external"},
	{old: "modules-that-include", name: "filter", hasValue: true},
	{old: "strict-include"},
	{old: "ignore-external-dependencies"},
	{old: "strict-validate", name: "strict"},
	{old: "json-out", name: "out", hasValue: true},
	{old: "check", name: "check"},
	{old: "diff", name: "diff"},
	{old: "hclfmt-file", name: "file", hasValue: true},
}

// option is a flag with its value, or a word for OpenTofu.
type option struct {
	*flag   // nil for OpenTofu's
	value   string
	written []string
}

// parseOptions tells Terragrunt's flags, in either spelling, from the other words.
func parseOptions(words []string) ([]option, error) {
	var options []option
	for len(words) > 0 {
		name, value, isJoined := strings.Cut(words[0], "=")
		o, length := option{flag: lookupFlag(name), value: value}, 1
		switch {
		case name == oldPrefix+"override-attr":
			return nil, fmt.Errorf("%s belongs to aws-provider-patch, which Terragrunt has dropped; remove it", name)
		case o.flag != nil && o.hasValue && !isJoined:
			if len(words) < 2 {
				return nil, fmt.Errorf("the option %s needs a value", name)
			}
			o.value, length = words[1], 2
		}
		o.written, words = words[:length], words[length:]
		options = append(options, o)
	}
	return options, nil
}

func lookupFlag(word string) *flag {
	i := slices.IndexFunc(flags, func(f flag) bool { return word == oldPrefix+f.old || f.name != "" && word == "--"+f.name })
	if i >= 0 {
		return &flags[i]
	}
	if rest, isOld := strings.CutPrefix(word, oldPrefix); isOld {
		return &flag{old: rest, name: rest} // most kept their name
	}
	return nil
}

// words spells the option for one generation of Terragrunt.
func (o option) words(isOld bool) []string {
	if o.flag == nil || strings.HasPrefix(o.written[0], oldPrefix) == isOld {
		return o.written
	}
	name := "--" + o.name
	switch {
	case isOld && o.name == "filter":
		return []string{oldPrefix + o.old, strings.TrimPrefix(o.value, "reading=")}
	case isOld:
		name = oldPrefix + o.old
	case o.name == "":
		return nil
	case o.name == "filter":
		return []string{"--filter=reading=" + o.value}
	case o.name == "out":
		return []string{"--write", name, o.value}
	}
	switch {
	case o.hasValue:
		return []string{name, o.value}
	case o.value != "":
		return []string{name + "=" + o.value}
	default:
		return []string{name}
	}
}
