package bot

import (
	"context"

	"github.com/bombgrid/bombgrid/bot/internal/store"
)

// Backup writes one moment of a database, named as Options.Database is, to a new SQLite
// file, and gives the number of rows. It changes nothing in the database.
func Backup(ctx context.Context, database, file string) (rows int64, err error) {
	return store.Backup(ctx, database, file)
}

// Restored tells how far Restore got, even if it failed.
type Restored = store.Restored

// Restore puts a backup in the place of a database's data, which it first writes to a
// new file at aside.
func Restore(ctx context.Context, file, database, aside string) (Restored, error) {
	return store.Restore(ctx, file, database, aside)
}
