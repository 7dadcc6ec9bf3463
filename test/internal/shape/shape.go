// Package shape describes JSON apart from its values.
package shape

import (
	"encoding/json"
	"fmt"
)

// Of lists each path of a document with its type, such as ".members[].id: string". A list or a null has only its path.
func Of(prefix string, text []byte) (lines []string, err error) {
	var document any
	if err := json.Unmarshal(text, &document); err != nil {
		return nil, fmt.Errorf("%s%w in %.200q", prefix, err, text)
	}
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch value := value.(type) {
		case map[string]any:
			for key, field := range value {
				walk(path+"."+key, field)
			}
		case []any:
			for _, item := range value {
				walk(path+"[]", item)
			}
		case string:
			lines = append(lines, path+": string")
		case float64:
			lines = append(lines, path+": number")
		case bool:
			lines = append(lines, path+": boolean")
		}
		switch value.(type) {
		case nil, []any:
			lines = append(lines, path)
		}
	}
	walk(prefix, document)
	return lines, nil
}
