// Package wire holds the JSON that discordgo's and slack-go's own types cannot say.
// Each type tells what the library lacks, and is made of the library's wherever it can be.
package wire

import (
	"encoding/json"
	"errors"
)

// Read hands on a payload even if a field has a new type, since the rest is still read.
func Read[T any](data []byte, use func(T)) error {
	var payload T
	err := json.Unmarshal(data, &payload)
	if _, partly := errors.AsType[*json.UnmarshalTypeError](err); err == nil || partly {
		use(payload)
	}
	return err
}

// Scalar is a string, or any other value as it was written, so that a large integer keeps its digits.
type Scalar string

// UnmarshalJSON implements json.Unmarshaler.
func (s *Scalar) UnmarshalJSON(data []byte) error {
	if json.Unmarshal(data, (*string)(s)) != nil {
		*s = Scalar(data)
	}
	return nil
}
