package model

import (
	"math"
	"strconv"
	"strings"
)

// newWideInt returns an integer beyond 64 bits, in the form that YAML's have: the Scalar is the nearest int64, and the Text is exact.
func newWideInt(digits string) *Value {
	nearest, _ := strconv.ParseInt(digits, 10, 64) // it is out of range
	return &Value{Kind: Int, Text: digits, Scalar: nearest}
}

// wideDigits returns an integer that its Scalar may be too small for, in decimal. It returns "" for any
// other value, and for one that is written in another base and is too large even without a sign.
func (v *Value) wideDigits() string {
	if i, _ := v.Int(); i != math.MaxInt64 && i != math.MinInt64 {
		return ""
	}
	digits := strings.TrimPrefix(strings.ReplaceAll(v.Text, "_", ""), "+")
	if magnitude := strings.TrimPrefix(digits, "-"); strings.Trim(magnitude, "0123456789") == "" && !strings.HasPrefix(magnitude, "0") {
		return digits
	}
	if unsigned, err := strconv.ParseUint(digits, 0, 64); err == nil && unsigned >= math.MaxInt64 {
		return strconv.FormatUint(unsigned, 10)
	}
	return ""
}
