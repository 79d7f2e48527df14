package render

import "fmt"

// enumName returns the name of a value, or its type and number if it has none.
func enumName[E ~uint8](typeName string, value E, names []string) string {
	if int(value) >= len(names) {
		return fmt.Sprintf("%s(%d)", typeName, uint8(value))
	}
	return names[value]
}
