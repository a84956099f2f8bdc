package rules

import (
	"regexp"
	"strconv"
	"strings"
	"sync"

	"github.com/toscanvas/toscanvas/dsl/internal/code"
	"github.com/toscanvas/toscanvas/dsl/internal/serverless"
	"github.com/toscanvas/toscanvas/dsl/internal/suggest"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// checkKeys warns of what the CLI's own validation refuses.
func (s *drawnService) checkKeys(p property, key *serverless.Key) {
	switch {
	case key == nil || p.IsNull() || isVariable(p.Value):
	case p.IsScalar() && key.Short != "":
		s.checkKeys(p, key.Get(key.Short))
	case p.IsScalar():
		s.checkScalar(p, key)
	case p.Is(model.List):
		for _, item := range p.items() {
			if key.IsSchedule {
				s.checkKeys(item, key)
			} else {
				s.checkKeys(item, key.Item)
			}
		}
	case len(key.Keys) > 0 && !isCloudFormationCall(p.Value):
		for _, f := range p.Entries() {
			if known := key.Get(f.Name); known != nil {
				s.checkKeys(p.at(f.Name), known)
			} else if !f.Value.IsNull() && f.Key != nil { // the CLI passes over a key with no value
				s.unknownKey(p, f, key)
			}
		}
	}
}

func isCloudFormationCall(v *model.Value) bool {
	return len(v.Fields) == 1 && (v.Fields[0].Name == "Ref" || strings.HasPrefix(v.Fields[0].Name, "Fn::"))
}

func (s *drawnService) unknownKey(holder property, f model.Field, key *serverless.Key) {
	// A plugin may add any key, so beside one only a clear slip is reported.
	if mayBeRight := key.IsOpen || len(s.plugins) > 0; mayBeRight && slipFor(f.Name, key.Names()) == "" {
		return
	}
	p := holder.step(f.Name, f.Value)
	p.span = f.Key.Span
	d := s.warn(code.UnknownSetting, p, "serverless.yml has no key %q here", f.Name)
	suggest.Offer(d, f.Name, key.Names(), "unless a plugin adds it, the keys are")
	if holder.Get(d.Suggestion) != nil {
		d.Suggestion = "" // the fix would repeat a key
	}
}

func (s *drawnService) checkScalar(p property, key *serverless.Key) {
	p.span = p.Span()
	number, err := strconv.ParseInt(p.Text, 10, 64)
	switch {
	case key.IsSchedule:
		s.checkSchedule(p)
	case key.Max > 0 && (err != nil || number < key.Min || number > key.Max):
		s.warn(code.InvalidSetting, p, "the serverless CLI refuses %s as %s", p.Value, key.Name).
			WithHint("give a whole number from " + strconv.FormatInt(key.Min, 10) + " to " + strconv.FormatInt(key.Max, 10))
	case key.Pattern != nil && !key.Pattern.MatchString(p.Text):
		d := s.warn(code.InvalidSetting, p, "the serverless CLI refuses %s as the %s", p.Value, key.Name).WithHint("give " + key.Expected)
		if d.Suggestion = suggest.Closest(p.Text, key.Offers); key.Pattern.MatchString("/" + p.Text) {
			d.Suggestion = "/" + p.Text
		}
	}
}

var (
	rateLike = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:rate ?\(? ?)?0*([1-9]\d*) ?(minute|hour|day)s? ?\)?$`)
	})
	cronLike = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^cron\((.*)\)$`) })
)

func (s *drawnService) checkSchedule(p property) {
	hint, meant := `write it as rate(10 minutes), with minutes, hours or days, or as cron(0 4 * * ? *)`, ""
	if rate := rateLike().FindStringSubmatch(p.Text); rate != nil {
		if meant = "rate(" + rate[1] + " " + rate[2] + "s)"; rate[1] == "1" {
			meant = "rate(1 " + rate[2] + ")"
		}
		hint = "write it as " + meant
	} else if cron := cronLike().FindStringSubmatch(p.Text); cron != nil {
		hint, meant = "give six fields: minute, hour, day of the month, month, day of the week and year, with ? for one of the two days", awsCron(strings.Fields(cron[1]))
	}
	if meant != p.Text || meant == "" {
		s.warn(code.InvalidSetting, p, "AWS refuses the schedule %s", p.Value).WithHint(hint).Suggestion = meant
	}
}

// awsCron returns the expression that AWS takes for some fields, or "" if it is unclear what they mean.
func awsCron(fields []string) string {
	const monthDay, weekDay, year = 2, 4, 5
	if len(fields) == year && !strings.ContainsAny(fields[weekDay], "0123456789") { // Unix numbers the days of the week otherwise
		fields = append(fields, "*")
	}
	switch {
	case len(fields) != year+1:
		return ""
	case fields[monthDay] == "?" || fields[weekDay] == "?":
	case fields[weekDay] == "*":
		fields[weekDay] = "?"
	case fields[monthDay] == "*":
		fields[monthDay] = "?"
	default:
		return ""
	}
	return "cron(" + strings.Join(fields, " ") + ")"
}
