package bot

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// CopyData copies a database into an empty one, all or nothing, and gives the number of
// rows. Each is named as Options.Database is. It changes nothing at the source.
func CopyData(ctx context.Context, from, to string) (rows int64, err error) {
	return store.Copy(ctx, from, to)
}
