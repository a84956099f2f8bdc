package model

import (
	"math"
	"testing"
)

func TestJSONKeepsEveryDigitOfAnInteger(t *testing.T) {
	const text = `[9223372036854775807,9223372036854775808,-9223372036854775809,123456789012345678901234567890123456789,1.5]`
	var v Value
	if err := v.UnmarshalJSON([]byte(text)); err != nil || v.String() != text {
		t.Fatalf("got %s (%v)", &v, err)
	}
	if v.Items[0].Equal(v.Items[1]) || !v.Items[1].Is(Int) {
		t.Errorf("%s is no integer of its own", v.Items[1])
	}
	if number, _ := v.Items[3].Number(); number != 123456789012345678901234567890123456789 {
		t.Errorf("as a number it is %v", number)
	}
}

func TestWideIntegersOfYAMLAreWrittenInDecimal(t *testing.T) {
	want := newWideInt("18446744073709551615")
	for _, text := range []string{"+18446744073709551615", "18_446_744_073_709_551_615", "0xFFFFFFFFFFFFFFFF"} {
		if v := (&Value{Kind: Int, Text: text, Scalar: int64(math.MaxInt64)}); v.String() != want.Text || !v.Equal(want) {
			t.Errorf("%s is written as %s", text, v)
		}
	}
}
