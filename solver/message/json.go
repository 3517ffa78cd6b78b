package message

import (
	"encoding/json"
	"fmt"
	"slices"
)

// MarshalJSON keeps numbers and messages as they are, and any other argument as it
// prints. The id of a message that has been stored must stay in every release.
func (m Message) MarshalJSON() ([]byte, error) {
	type fields Message
	m.Args = slices.Clone(m.Args)
	for i, arg := range m.Args {
		switch arg.(type) {
		case int, Message:
		default:
			m.Args[i] = fmt.Sprint(arg)
		}
	}
	return json.Marshal(fields(m))
}

// UnmarshalJSON undoes MarshalJSON.
func (m *Message) UnmarshalJSON(data []byte) error {
	var stored map[string]any
	err := json.Unmarshal(data, &stored)
	*m = messageOf(stored)
	return err
}

func messageOf(stored map[string]any) (m Message) {
	m.ID, _ = stored["id"].(string)
	m.Args, _ = stored["args"].([]any)
	for i, arg := range m.Args {
		switch arg := arg.(type) {
		case float64:
			m.Args[i] = int(arg)
		case map[string]any:
			m.Args[i] = messageOf(arg)
		}
	}
	return m
}
