package check

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/toscanvas/toscanvas/dsl/internal/dialect"
	"github.com/toscanvas/toscanvas/dsl/model"
)

// compare ranks two values of type t, which may be nil. It fails if they have no order.
func (c Checker) compare(t *model.Type, a, b *model.Value) (order int, ok bool) {
	primitive := (&model.Schema{Type: t}).Primitive()
	switch {
	case t != nil && t.Units.Len() > 0:
		return compareParsed(a, b, func(v *model.Value) (float64, bool) { return c.parseQuantity(v, t) }, compareNearly)
	case primitive == "version":
		return compareParsed(a, b, c.parseVersion, version.compare)
	case primitive == "timestamp":
		return compareParsed(a, b, c.parseTimestamp, time.Time.Compare)
	case c.OnlyNumbersRank:
		a, b = dialect.AsNumber(a), dialect.AsNumber(b)
	case c.ByText:
		a, b = readByText(a, primitive), readByText(b, primitive)
	}
	switch {
	case a.Is(model.String) && b.Is(model.String):
		return cmp.Compare(a.Text, b.Text), !c.OnlyNumbersRank
	case a.Is(model.Int) && b.Is(model.Int):
		return compareParsed(a, b, (*model.Value).Int, cmp.Compare)
	default:
		return compareParsed(a, b, (*model.Value).Number, cmp.Compare)
	}
}

// same reports whether two values of type t mean the same, as 1 GB and 1000 MB do.
func (c Checker) same(t *model.Type, a, b *model.Value) bool {
	if order, ok := c.compare(t, a, b); ok {
		return order == 0
	}
	return a.Equal(b) || c.ByText && a.IsScalar() && b.IsScalar() && a.Text == b.Text
}

func compareParsed[T any](a, b *model.Value, parse func(*model.Value) (T, bool), compare func(T, T) int) (int, bool) {
	x, okA := parse(a)
	y, okB := parse(b)
	if !okA || !okB {
		return 0, false
	}
	return compare(x, y), true
}

// Converting units rounds, and 0.1 GHz must still equal 100 MHz.
func compareNearly(a, b float64) int {
	if math.Abs(a-b) <= 1e-12*max(math.Abs(a), math.Abs(b)) {
		return 0
	}
	return cmp.Compare(a, b)
}

// parseQuantity reads a number and a unit of t, and returns it in the base unit.
func (c Checker) parseQuantity(v *model.Value, t *model.Type) (float64, bool) {
	if !v.Is(model.String) {
		return 0, false
	}
	text := strings.TrimSpace(v.Text)
	anyCase := strings.HasPrefix(t.Primitive, "scalar-unit.") && t.Primitive != "scalar-unit.bitrate"
	for _, unit := range t.Units.Names() {
		cut := len(text) - len(unit)
		if cut <= 0 || text[cut:] != unit && (!anyCase || !strings.EqualFold(text[cut:], unit)) {
			continue
		}
		number := parseNumber(strings.TrimSpace(text[:cut]))
		if number != nil && (t.Magnitude == nil || c.Fits(number, &model.Schema{Type: t.Magnitude})) {
			magnitude, _ := number.Number()
			return magnitude * t.Units.Get(unit), true
		}
	}
	return 0, false
}

type version struct {
	numbers   [3]int
	qualifier string
	build     int
}

func (v version) compare(other version) int {
	if order := slices.Compare(v.numbers[:], other.numbers[:]); order != 0 {
		return order
	}
	if (v.qualifier == "") != (other.qualifier == "") {
		return cmp.Compare(other.qualifier, v.qualifier) // a release follows its previews
	}
	return cmp.Or(cmp.Compare(v.qualifier, other.qualifier), cmp.Compare(v.build, other.build))
}

// parseVersion reads major[.minor[.fix[.qualifier[-build]]]]. Alien allows any suffix.
func (c Checker) parseVersion(value *model.Value) (v version, ok bool) {
	if !value.IsScalar() {
		return v, false
	}
	rest := value.Text
	for i := range v.numbers {
		digits := len(rest) - len(strings.TrimLeft(rest, "0123456789"))
		if digits == 0 {
			v.qualifier = rest
			return v, c.ByText && i > 0
		}
		v.numbers[i], _ = strconv.Atoi(rest[:digits])
		if rest = rest[digits:]; rest == "" {
			return v, true
		}
		if rest, ok = strings.CutPrefix(rest, "."); !ok {
			v.qualifier = rest
			return v, c.ByText
		}
	}
	qualifier, build, hasBuild := strings.Cut(rest, "-")
	v.qualifier = qualifier
	number, err := strconv.ParseUint(build, 10, 31)
	v.build = int(number)
	isWord := qualifier != "" && !strings.ContainsFunc(qualifier, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_'
	})
	return v, c.ByText || isWord && (!hasBuild || err == nil)
}

func (c Checker) parseTimestamp(v *model.Value) (time.Time, bool) {
	text := strings.ToUpper(v.Literal())
	if !c.StrictSpelling {
		text = strings.Replace(strings.Join(strings.Fields(text), " "), " ", "T", 1)
		text = strings.Replace(text, " ", "", 1)
		if n := len(text); n > len(time.DateTime) && strings.ContainsRune("+-", rune(text[n-2])) {
			text = text[:n-1] + "0" + text[n-1:] // a zone such as -5
		}
	}
	const leapSecondAt = len("2006-01-02T15:04")
	if len(text) >= len(time.DateTime) && text[leapSecondAt:leapSecondAt+3] == ":60" {
		text = text[:leapSecondAt] + ":59" + text[leapSecondAt+3:]
	}
	for _, layout := range []string{time.DateOnly, "2006-01-02T15:04:05", time.RFC3339, "2006-01-02T15:04:05Z07"} {
		if parsed, err := time.Parse(layout, text); err == nil {
			return parsed, true
		}
	}
	return time.Time{}, false
}
