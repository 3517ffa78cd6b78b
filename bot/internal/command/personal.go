package command

import (
	"crypto/sha256"
	"fmt"
)

// PersonalKey names what is stored for the caller about something, without naming them.
func (c *Call) PersonalKey(about string) string { return KeyOf(c.Person, about) }

// KeyOf is PersonalKey for anyone.
func KeyOf(person, about string) string {
	return fmt.Sprintf("p%.10x", sha256.Sum256([]byte(about+" "+person)))
}
