package tomlfile

import (
	"encoding"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"caravan/internal/game"
)

// mostFaults is where a file is plainly not worth reading on.
const mostFaults = 20

// filler copies parsed values into Go values. The TOML library's own decoder
// stops at the first fault, and tells neither its place nor the keys on offer.
type filler struct {
	// partial passes over keys that the target lacks.
	partial bool
	faults  []*game.Fault
	// topKeys are those that the file may have outside any table.
	topKeys []string
}

func (f *filler) fail(path string, err error) {
	if fault, ok := errors.AsType[*game.Fault](game.At(path, err)); ok {
		f.faults = append(f.faults, fault)
	}
}

func (f *filler) fill(target reflect.Value, value any, path string) {
	if len(f.faults) >= mostFaults {
		return
	}
	if reader, ok := target.Addr().Interface().(encoding.TextUnmarshaler); ok {
		f.fillText(target, reader, value, path)
		return
	}
	switch target.Kind() {
	case reflect.Pointer:
		faults, pointer := len(f.faults), reflect.New(target.Type().Elem())
		if f.fill(pointer.Elem(), value, path); len(f.faults) == faults {
			target.Set(pointer)
		}
	case reflect.Interface:
		target.Set(reflect.ValueOf(value))
	case reflect.Struct, reflect.Map:
		f.fillTable(target, value, path)
	case reflect.Slice:
		f.fillList(target, reflect.ValueOf(value), path)
	default:
		f.fail(path, fillScalar(target, value))
	}
}

// fillText leaves the target as it was when the text is refused.
func (f *filler) fillText(target reflect.Value, reader encoding.TextUnmarshaler, value any, path string) {
	before := reflect.ValueOf(target.Interface())
	if err := reader.UnmarshalText(fmt.Append(nil, value)); err != nil {
		target.Set(before)
		f.fail(path, err)
	}
}

func (f *filler) fillList(target, list reflect.Value, path string) {
	if list.Kind() != reflect.Slice {
		f.fail(path, game.Fail("file.want-list"))
		return
	}
	target.Set(reflect.MakeSlice(target.Type(), list.Len(), list.Len()))
	for i := range list.Len() {
		f.fill(target.Index(i), list.Index(i).Interface(), path+"."+strconv.Itoa(i))
	}
}

func (f *filler) fillTable(target reflect.Value, value any, path string) {
	table, ok := value.(map[string]any)
	if !ok {
		f.fail(path, game.Fail("file.want-table"))
		return
	}
	if target.Kind() == reflect.Map {
		target.Set(reflect.MakeMap(target.Type()))
	}
	for _, key := range slices.Sorted(maps.Keys(table)) {
		below := strings.TrimPrefix(path+"."+key, ".")
		switch {
		case len(f.faults) >= mostFaults:
			return
		case target.Kind() == reflect.Map:
			entry, faults := reflect.New(target.Type().Elem()).Elem(), len(f.faults)
			// Any key may be a map's, so only its value gives a misplaced one away.
			if f.fill(entry, table[key], below); len(f.faults) > faults && slices.Contains(f.topKeys, key) {
				f.faults = f.faults[:faults]
				f.misplaced(key, below)
			}
			target.SetMapIndex(reflect.ValueOf(key).Convert(target.Type().Key()), entry)
		default:
			f.fillField(target, key, table[key], below)
		}
	}
}

func (f *filler) fillField(target reflect.Value, name string, value any, path string) {
	keys, fields := keysOf(target.Type())
	if path == name {
		f.topKeys = keys
	}
	switch i := slices.Index(keys, name); {
	case i >= 0:
		f.fill(target.FieldByIndex(fields[i].Index), value, path)
	case !f.partial && !f.misplaced(name, path):
		f.fail(path, game.Fail("file.unknown-key", "Nearest", game.Nearest(name, keys)))
	}
}

// misplaced fails a key of the whole file that stands below a table's header.
func (f *filler) misplaced(name, path string) bool {
	if !slices.Contains(f.topKeys, name) {
		return false
	}
	f.fail(path, game.Fail("typed.move-up"))
	return true
}

func keysOf(table reflect.Type) (keys []string, fields []reflect.StructField) {
	for _, field := range reflect.VisibleFields(table) {
		key, _, _ := strings.Cut(field.Tag.Get("toml"), ",")
		if key == "" && !field.Anonymous {
			key = strings.ToLower(field.Name)
		}
		if key != "" && key != "-" && field.IsExported() {
			keys, fields = append(keys, key), append(fields, field)
		}
	}
	return keys, fields
}

func fillScalar(target reflect.Value, value any) error {
	number, isNumber := value.(int64)
	switch {
	case target.CanInt(), target.CanUint():
		if !isNumber {
			return game.Fail("file.want-number")
		}
		if target.CanInt() && target.OverflowInt(number) || target.CanUint() && (number < 0 || target.OverflowUint(uint64(number))) {
			return game.Fail("file.number-too-large", "Value", number)
		}
	case target.CanFloat():
		if _, isFloat := value.(float64); !isFloat && !isNumber {
			return game.Fail("file.want-number")
		}
	case target.Kind() == reflect.Bool && reflect.TypeOf(value).Kind() != reflect.Bool:
		return game.Fail("file.want-bool")
	case target.Kind() == reflect.String && reflect.TypeOf(value).Kind() != reflect.String:
		return game.Fail("file.want-text")
	}
	target.Set(reflect.ValueOf(value).Convert(target.Type()))
	return nil
}
