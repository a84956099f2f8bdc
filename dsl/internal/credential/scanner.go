package credential

import (
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var (
	// assignment matches a name that is given a value in a configuration file, a program, a command's flag or XML.
	assignment = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`--([\w-]+) +|<([\w.-]+)>|([\w.-]+)["']?\]?\s*(?::=|=>|[:=])[ \t]*`)
	})
	// literal matches a value that is not empty, in quotes or bare.
	literal = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:"([^"]+)"|'([^']+)'|([^\s"'\[\]{}()<>|&*!#,;=-][^\s"'<,;}]*))`)
	})
	// terraformVariable matches the line that begins a variable, whose default may follow.
	terraformVariable = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\s*variable\s+"([^"]+)"`) })
	passwordInURL     = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`://[^\s/:@]+:([^\s/@]+)@`) })

	// In these languages a bare word is the name of a variable.
	programExtensions = []string{".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".go", ".java", ".tf", ".hcl"}
)

// Scanner reads any text line by line, without knowing its language. The zero Scanner is one for configuration files.
type Scanner struct {
	isProgram bool
	// declared is a credential's name that had no value yet, so that a default within its block is that value.
	declared       string
	declaredIndent int
}

// ScannerFor returns a scanner for the file at a path.
func ScannerFor(name string) Scanner {
	return Scanner{isProgram: slices.Contains(programExtensions, path.Ext(name))}
}

// Scan says what the next line seems to hold, or returns "". It does not look for private keys.
func (s *Scanner) Scan(line string) string {
	if strings.TrimSpace(line) != "" && indentOf(line) <= s.declaredIndent {
		s.declared = ""
	}
	if address := passwordInURL().FindStringSubmatch(line); address != nil && !isPlaceholder(address[1]) {
		return "this address holds a password"
	}
	if s.declared == "" && !mayNameCredential(line) {
		return ""
	}
	if variable := terraformVariable().FindStringSubmatch(line); variable != nil && IsName(variable[1]) {
		s.declared, s.declaredIndent = variable[1], indentOf(line)
	}
	for _, match := range assignment().FindAllStringSubmatchIndex(line, -1) {
		name := strings.Trim(line[match[0]:match[1]], "-<>\"']:= \t")
		if name == "default" && s.declared != "" {
			name = s.declared
		}
		switch {
		case !IsLooseName(name):
		case s.startsWithLiteral(line[match[1]:]):
			return fmt.Sprintf("%q looks like a credential", name)
		case name != s.declared:
			s.declared, s.declaredIndent = name, indentOf(line)
		}
	}
	return ""
}

// mayNameCredential is the quick test, which spares most lines the regular expressions.
func mayNameCredential(line string) bool {
	lower := strings.ToLower(line)
	return slices.ContainsFunc([]string{"pass", "pwd", "secret", "token", "key"}, func(part string) bool { return strings.Contains(lower, part) })
}

// IsLooseName is [IsName] for any text. It also takes the short forms that scripts use, and neither the function that reads a secret nor sudo's tag.
func IsLooseName(name string) bool {
	words := Words(name)
	isShort := len(words) > 1 && slices.Contains([]string{"pass", "pwd"}, words[len(words)-1])
	return (isShort || IsName(name)) && !strings.HasSuffix(name, "get_secret") && name != "NOPASSWD"
}

func (s *Scanner) startsWithLiteral(text string) bool {
	match := literal().FindStringSubmatch(text)
	if match == nil {
		return false
	}
	if bare := match[3]; bare != "" && (s.isProgram || slices.Contains([]string{"true", "false", "yes", "no", "null", "none", "~"}, strings.ToLower(bare))) {
		return false
	}
	return !isPlaceholder(match[1] + match[2] + match[3])
}

// isPlaceholder reports whether a value says where a credential comes from, rather than being one.
func isPlaceholder(value string) bool {
	return IsPointer(value) || strings.ContainsAny(value[:1], "$%{`")
}

func indentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }
