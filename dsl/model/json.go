package model

import (
	"bytes"
	"encoding/json"
	"math"
	"strconv"
	"strings"
)

// MarshalJSON writes v with maps in their order and calls as they are written.
// What JSON has no form for, such as a timestamp or infinity, becomes its text.
func (v *Value) MarshalJSON() ([]byte, error) { return v.appendJSON(nil), nil }

// String returns v as compact JSON.
func (v *Value) String() string { return string(v.appendJSON(nil)) }

func (v *Value) appendJSON(out []byte) []byte {
	switch {
	case v.IsNull() || v.Kind == Broken:
		return append(out, "null"...)
	case v.Kind == List:
		out = append(out, '[')
		for i, item := range v.Items {
			if i > 0 {
				out = append(out, ',')
			}
			out = item.appendJSON(out)
		}
		return append(out, ']')
	case v.Kind == Call && len(v.Fields) == 0:
		return appendJSONString(out, "$"+v.Text)
	case v.Kind == Map || v.Kind == Call:
		out = append(out, '{')
		for i, f := range v.Fields {
			if i > 0 {
				out = append(out, ',')
			}
			out = f.Value.appendJSON(append(appendJSONString(out, f.Name), ':'))
		}
		return append(out, '}')
	}
	switch scalar := v.Scalar.(type) {
	case bool:
		return strconv.AppendBool(out, scalar)
	case int64:
		if digits := v.wideDigits(); digits != "" {
			return append(out, digits...)
		}
		return strconv.AppendInt(out, scalar, 10)
	case float64:
		if !math.IsInf(scalar, 0) && !math.IsNaN(scalar) {
			return append(out, NewFloat(scalar).Text...)
		}
	}
	return appendJSONString(out, v.Text)
}

func appendJSONString(out []byte, s string) []byte {
	if !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '"' || r == '\\' }) {
		return append(append(append(out, '"'), s...), '"')
	}
	buffer := bytes.NewBuffer(out)
	encoder := json.NewEncoder(buffer)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // a string always encodes
	return bytes.TrimSuffix(buffer.Bytes(), []byte("\n"))
}

// UnmarshalJSON reads plain data, keeping the order of maps. It recognises no calls.
func (v *Value) UnmarshalJSON(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	read, err := decodeValue(decoder)
	if err == nil {
		*v = *read
	}
	return err
}

func decodeValue(decoder *json.Decoder) (*Value, error) {
	token, err := decoder.Token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case bool:
		return NewBool(token), nil
	case string:
		return NewString(token), nil
	case json.Number:
		if i, err := token.Int64(); err == nil {
			return NewInt(i), nil
		}
		if !strings.ContainsAny(token.String(), ".eE") {
			return newWideInt(token.String()), nil
		}
		f, err := token.Float64()
		return NewFloat(f), err
	case json.Delim:
		return decodeCollection(decoder, token == '{')
	default:
		return NewNull(), nil
	}
}

func decodeCollection(decoder *json.Decoder, isMap bool) (*Value, error) {
	var items []*Value
	for decoder.More() {
		item, err := decodeValue(decoder)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	if _, err := decoder.Token(); err != nil || !isMap {
		return NewList(items...), err
	}
	var fields Table[Field]
	for i := 0; i+1 < len(items); i += 2 {
		fields.Set(items[i].Text, Field{Name: items[i].Text, Value: items[i+1]})
	}
	return NewMap(fields.Values()...), nil
}
