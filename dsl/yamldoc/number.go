package yamldoc

import (
	"math"
	"strconv"
	"strings"
)

const decimalDigits = "0123456789"

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// madeOf reports whether text has only characters of the set. It may be empty.
func madeOf(text, set string) bool { return strings.Trim(text, set) == "" }

func isDecimal(text string) bool { return text != "" && madeOf(text, decimalDigits) }

func cutSign(text string) (sign, rest string) {
	if text != "" && (text[0] == '-' || text[0] == '+') {
		return text[:1], text[1:]
	}
	return "", text
}

// numberMeaning types a plain scalar that starts like a number.
func numberMeaning(text string, schema Schema) meaning {
	sign, body := cutSign(text)
	switch {
	case body == "":
		return meaning{typ: String}
	case body == ".inf" || body == ".Inf" || body == ".INF":
		return floatMeaning(sign, "Inf")
	case text == ".nan" || text == ".NaN" || text == ".NAN":
		return meaning{typ: Float, float: math.NaN()}
	case schema == YAML12:
		return number12(sign, body)
	case isTimestamp(text):
		return meaning{typ: Timestamp}
	case strings.Contains(body, ":"):
		return sexagesimal(sign, body)
	}
	return number11(sign, body)
}

func number12(sign, body string) meaning {
	mantissa, exponent, hasExponent := cutExponent(body)
	whole, fraction, _ := strings.Cut(mantissa, ".")
	_, exponent = cutSign(exponent)
	switch {
	case isDecimal(body):
		return intMeaning(sign, body, 10)
	case sign == "" && hasDigits(body, "0o", "01234567"):
		return intMeaning(sign, body[2:], 8)
	case sign == "" && hasDigits(body, "0x", decimalDigits+"abcdefABCDEF"):
		return intMeaning(sign, body[2:], 16)
	case (whole != "" || fraction != "") && madeOf(whole, decimalDigits) && madeOf(fraction, decimalDigits) && (!hasExponent || isDecimal(exponent)):
		return floatMeaning(sign, body)
	}
	return meaning{typ: String}
}

func number11(sign, body string) meaning {
	const digits = decimalDigits + "_"
	mantissa, exponent, hasExponent := cutExponent(body)
	whole, fraction, hasDot := strings.Cut(mantissa, ".")
	exponentSign, exponent := cutSign(exponent)
	switch {
	case hasDigits(body, "0b", "01_"):
		return intMeaning(sign, body[2:], 2)
	case hasDigits(body, "0x", digits+"abcdefABCDEF"):
		return intMeaning(sign, body[2:], 16)
	case body[0] == '0' && madeOf(body, "01234567_"):
		return intMeaning(sign, body, 8)
	case body[0] != '0' && isDigit(body[0]) && madeOf(body, digits):
		return intMeaning(sign, body, 10)
	case !hasDot || !madeOf(whole, digits) || !madeOf(fraction, digits):
	case hasExponent && (exponentSign == "" || !isDecimal(exponent)):
	case isDigit(body[0]), whole == "" && sign == "" && isDigit(byteAt(fraction, 0)):
		return floatMeaning(sign, body)
	}
	return meaning{typ: String}
}

func hasDigits(text, prefix, digits string) bool {
	return len(text) > len(prefix) && strings.HasPrefix(text, prefix) && madeOf(text[len(prefix):], digits)
}

func cutExponent(text string) (mantissa, exponent string, found bool) {
	if i := strings.IndexAny(text, "eE"); i >= 0 {
		return text[:i], text[i+1:], true
	}
	return text, "", false
}

// intMeaning and floatMeaning get checked digits. They can only be out of
// range, and then the nearest value is the one wanted.
func intMeaning(sign, digits string, base int) meaning {
	n, _ := strconv.ParseInt(sign+strings.ReplaceAll(digits, "_", ""), base, 64)
	return meaning{typ: Int, integer: n}
}

func floatMeaning(sign, digits string) meaning {
	f, _ := strconv.ParseFloat(sign+strings.ReplaceAll(digits, "_", ""), 64)
	return meaning{typ: Float, float: f}
}

// sexagesimal reads the base 60 of YAML 1.1, in which 1:30 is 90.
func sexagesimal(sign, body string) meaning {
	whole, fraction, isFloat := strings.Cut(body, ".")
	first, rest, _ := strings.Cut(whole, ":")
	if !isDigit(body[0]) || body[0] == '0' && !isFloat || !madeOf(first, decimalDigits+"_") || !madeOf(fraction, decimalDigits+"_") {
		return meaning{typ: String}
	}
	value := floatMeaning("", first).float
	for part := range strings.SplitSeq(rest, ":") {
		if !isDecimal(part) || len(part) > 2 || len(part) == 2 && part[0] > '5' {
			return meaning{typ: String}
		}
		value = value*60 + floatMeaning("", part).float
	}
	if !isFloat {
		return intMeaning(sign, strconv.FormatFloat(min(value, math.MaxFloat64), 'f', 0, 64), 10)
	}
	value += floatMeaning("", "0."+fraction).float
	return meaning{typ: Float, float: value * floatMeaning(sign, "1").float}
}

// isTimestamp recognises a date, or a date with a time and perhaps a zone.
func isTimestamp(text string) bool {
	if rest, ok := cutShape(text, "dddd-dd-dd"); ok && rest == "" {
		return true
	}
	afterDate, ok := cutShape(text, "dddd-d?-d?")
	if !ok || afterDate == "" {
		return false
	}
	clock := strings.TrimLeft(afterDate, " \t")
	if afterDate[0] == 'T' || afterDate[0] == 't' {
		clock = afterDate[1:]
	}
	zone, ok := cutShape(clock, "d?:dd:dd")
	if !ok || clock == afterDate {
		return false
	}
	if fraction, found := strings.CutPrefix(zone, "."); found {
		zone = strings.TrimLeft(fraction, decimalDigits)
	}
	sign, offset := cutSign(strings.TrimLeft(zone, " \t"))
	if sign == "" {
		return zone == "" || offset == "Z"
	}
	minutes, ok := cutShape(offset, "d?")
	rest, hasMinutes := cutShape(minutes, ":dd")
	return ok && (minutes == "" || hasMinutes && rest == "")
}

// cutShape removes a prefix in which d stands for a digit and ? for an optional one.
func cutShape(text, shape string) (rest string, ok bool) {
	for i := range len(shape) {
		switch want, got := shape[i], byteAt(text, 0); want {
		case 'd', '?':
			if isDigit(got) {
				text = text[1:]
			} else if want == 'd' {
				return "", false
			}
		case got:
			text = text[1:]
		default:
			return "", false
		}
	}
	return text, true
}
