package game

import (
	"bytes"
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strconv"
)

// Restore is the strict reader of every title's snapshot. It decodes data into
// an S, of which build makes the position. It refuses a field that is missing or
// unknown, a position that fails its Check, and one that would be saved otherwise.
func Restore[S any](data []byte, build func(*S) (Position, error)) (Position, error) {
	var in S
	if err := json.Unmarshal(data, &in); err != nil {
		if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return nil, At(mistyped.Field, Fail("snapshot.mistyped"))
		}
		if _, isFault := errors.AsType[*Fault](err); isFault {
			return nil, err
		}
		return nil, Fail("snapshot.unreadable", "Cause", err)
	}
	if err := sameAs(data, func() ([]byte, error) { return json.Marshal(in) }); err != nil {
		return nil, err
	}
	position, err := build(&in)
	if err != nil {
		return nil, err
	}
	if err := position.Check(); err != nil {
		return nil, err
	}
	if err := sameAs(data, position.Snapshot); err != nil {
		return nil, err
	}
	return position, nil
}

func sameAs(data []byte, write func() ([]byte, error)) error {
	again, err := write()
	if err != nil {
		return err
	}
	if key, differ := firstDifference(data, again); differ {
		return At(key, Fail("snapshot.stray-field"))
	}
	return nil
}

// firstDifference finds the key at which two valid JSON texts part, whatever their layout.
func firstDifference(given, compact []byte) (key string, differ bool) {
	var tight bytes.Buffer
	if json.Compact(&tight, given) == nil && bytes.Equal(tight.Bytes(), compact) {
		return "", false
	}
	var a, b any
	if json.Unmarshal(given, &a) != nil || json.Unmarshal(compact, &b) != nil {
		return "", true
	}
	return pathOfDifference("", a, b)
}

func pathOfDifference(path string, a, b any) (string, bool) {
	if reflect.DeepEqual(a, b) {
		return "", false
	}
	left, right := members(a), members(b)
	if left == nil || right == nil {
		return path, true
	}
	for _, key := range slices.Concat(slices.Sorted(maps.Keys(left)), slices.Sorted(maps.Keys(right))) {
		inner := key
		if path != "" {
			inner = path + "." + key
		}
		if found, differ := pathOfDifference(inner, left[key], right[key]); differ {
			return found, true
		}
	}
	return path, true
}

// members gives a JSON object's or list's values by key, and nil for anything else.
func members(value any) map[string]any {
	list, isList := value.([]any)
	if !isList {
		object, _ := value.(map[string]any)
		return object
	}
	byIndex := make(map[string]any, len(list))
	for i, item := range list {
		byIndex[strconv.Itoa(i)] = item
	}
	return byIndex
}
