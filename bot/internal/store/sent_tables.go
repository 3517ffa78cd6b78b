package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/bombgrid/bombgrid/bot/chat"
)

// tablesEach is how many of a person's tables are kept at once, since each may be large.
const tablesEach = 5

// SentTable names a table that a person sent to match. Nobody else can open it.
type SentTable struct {
	chat.Workspace
	Person, Key string
}

const sentBy = ` WHERE platform = $1 AND workspace = $2 AND person = $3`

// KeepTable stores a table until it expires, or until the person has sent several more.
func (s *Store) KeepTable(ctx context.Context, t SentTable, content string, expires time.Time) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.ExecContext(ctx, `DELETE FROM sent_tables`+sentBy+` AND id NOT IN (SELECT id FROM sent_tables`+sentBy+` ORDER BY expires DESC LIMIT $4)`,
			t.Platform, t.ID, t.Person, tablesEach-1); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO sent_tables (platform, workspace, person, id, content, expires) VALUES ($1, $2, $3, $4, $5, $6)`,
			t.Platform, t.ID, t.Person, t.Key, content, millis(expires))
		return err
	})
}

// KeptTable gives what KeepTable stored, or ErrNotFound.
func (s *Store) KeptTable(ctx context.Context, t SentTable, now time.Time) (string, error) {
	return one(ctx, s.db, itself[string], `SELECT content FROM sent_tables`+sentBy+` AND id = $4 AND expires > $5`, t.Platform, t.ID, t.Person, t.Key, millis(now))
}

// DropTable deletes a table that no button needs any more.
func (s *Store) DropTable(ctx context.Context, t SentTable) error {
	return s.exec(ctx, `DELETE FROM sent_tables`+sentBy+` AND id = $4`, t.Platform, t.ID, t.Person, t.Key)
}
