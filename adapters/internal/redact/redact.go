// Package redact keeps secrets out of errors.
package redact

import (
	"errors"
	"net/url"
)

// URL drops the address from a network error, since it may hold a token or a signature.
func URL(err error) error {
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return failed.Err
	}
	return err
}
