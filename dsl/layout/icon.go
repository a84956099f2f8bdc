package layout

import (
	"strings"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/model"
)

// Icon is the symbol of a kind of node.
type Icon struct {
	Name string
	Hue  int    // in degrees; its lightness is the theme's business
	Path string // SVG path data, stroked, in a box of 24 by 24

	words []string // that give it away in a type's name
}

// The first icon with a word in a type's name wins, so narrow meanings come first.
var icons = [...]Icon{
	{"key", 38, "M11 13l9-9M16.5 7.5l3 3M12 16a4 4 0 1 1-8 0 4 4 0 0 1 8 0z",
		[]string{"key", "secret", "cert", "password", "token", "credential"}},
	{"shield", 350, "M12 3l7.5 3v5.5c0 4.5-3 7.8-7.5 9.5-4.5-1.7-7.5-5-7.5-9.5V6zM9 12l2.2 2.2L15 10",
		[]string{"security", "firewall", "policy", "role", "iam", "acl", "permission"}},
	{"stream", 315, "M3 7h13l-3-3M16 7l-3 3M8 17h13l-3-3M21 17l-3 3M3 12h6M3 17h1",
		[]string{"topic", "feed", "queue", "stream", "kafka", "broker", "messagebus"}},
	{"database", 275, "M5 6c0-4 14-4 14 0s-14 4-14 0v12c0 4 14 4 14 0V6M5 12c0 4 14 4 14 0",
		[]string{"database", "dbms", "sql", "mysql", "mongo", "postgres", "redis", "dynamo", "pgaas"}},
	{"storage", 25, "M3 14l3-8h12l3 8v5H3zM3 14h18M7 16.5h.01M10 16.5h.01",
		[]string{"storage", "volume", "disk", "bucket", "filesystem", "snapshot"}},
	{"balancer", 175, "M12 4v16M12 11H7a2 2 0 0 0-2 2v7M12 11h5a2 2 0 0 1 2 2v7M9 4h6",
		[]string{"balancer", "gateway", "route", "ingress"}},
	{"port", 175, "M4 6h16v9h-4v3H8v-3H4zM8 6v4M12 6v4M16 6v4",
		[]string{"interface", "port", "nic", "ipaddress", "floatingip", "elasticip", "publicip", "virtualip", "ipconfig", "vducp", "subcp", "extcp", "vipcp", "virtualcp"}},
	{"network", 160, "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18z",
		[]string{"network", "subnet", "vpc", "dns", "virtuallink"}},
	{"function", 45, "M13 3L5 13.5h6L10 21l9-11h-6.5z", []string{"function", "lambda"}},
	{"stack", 255, "M12 3l9 5-9 5-9-5zM3 12l9 5 9-5M3 16l9 5 9-5",
		[]string{"stack", "module", "deployment", "composition", "blueprint", "cluster", "resourcegroup"}},
	{"folder", 205, "M3 6h6l2 2.5h10V19H3z", []string{"folder"}},
	{"tool", 215, "M4 5h16v14H4zM8 10l3 2.5L8 15M13 15h3",
		[]string{"binary", "terragrunt", "terraform", "script", "ansible", "playbook", "terminal", "cloudinit", "config"}},
	{"web", 195, "M4 5h16v14H4zM4 9.5h16M7 7.3h.01M9.5 7.3h.01",
		[]string{"webserver", "webapp", "applicationserver", "apache", "nginx", "tomcat"}},
	{"compute", 220, "M4 4h16v7H4zM4 13h16v7H4zM7.5 7.5h.01M7.5 16.5h.01M12 7.5h5M12 16.5h5",
		[]string{"compute", "instance", "server", "machine", "host", "vdu"}},
	{"queue", 315, "M3 7v10h18V7M8 9v5M12 9v5M16 9v5", []string{"sqs"}},
	{"topic", 335, "M12 13a1 1 0 1 0 0-2 1 1 0 0 0 0 2zM8.5 8.5a5 5 0 0 0 0 7M15.5 8.5a5 5 0 0 1 0 7M5.5 5.5a9 9 0 0 0 0 13M18.5 5.5a9 9 0 0 1 0 13", []string{"sns"}},
	{"clock", 140, "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0zM12 7v5l3.5 2", []string{"schedule", "cron"}},
	{"software", 232, "M12 3l8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9",
		[]string{"software", "component", "container", "docker", "app", "pod", "image", "runtime", "service"}},
	{"node", 225, "M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM14.5 12a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0z", nil},
}

// Icons returns every icon.
func Icons() []Icon { return append([]Icon(nil), icons[:]...) }

// IconOf returns the icon that a node type's guide names. Without one it guesses
// from the type's own name, then from its ancestors' names, and last from its namespace.
func IconOf(t *model.Type) Icon {
	for _, icon := range &icons {
		if t.Guide != nil && t.Guide.Icon == icon.Name {
			return icon
		}
	}
	for ancestor := t; ancestor != nil; ancestor = ancestor.Parent {
		if icon := iconNamedIn(lastWord(ancestor.Name)); icon.words != nil {
			return icon
		}
	}
	return iconNamedIn(ShortType(t.Name))
}

// iconNamedIn falls back on the plain icon, which has no words.
func iconNamedIn(name string) Icon {
	lower := strings.ToLower(name)
	for _, icon := range &icons {
		for _, word := range icon.words {
			if i := strings.LastIndex(lower, word); i >= 0 && (len(word) > longestChanceMatch || startsWord(name, i)) {
				return icon
			}
		}
	}
	return icons[len(icons)-1]
}

// A word this short turns up inside others, as iam does in Diamond.
const longestChanceMatch = 4

func startsWord(name string, i int) bool {
	isLower := func(i int) bool { return i < len(name) && 'a' <= name[i] && name[i] <= 'z' }
	return i == 0 || !isLower(i) || !unicode.IsLetter(rune(name[i-1]))
}
