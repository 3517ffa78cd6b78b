package discord

import "maps"

// channel is what an event tells of a channel or a thread.
type channel struct {
	ID       string `json:"id"`
	Type     int    `json:"type"`
	GuildID  string `json:"guild_id"`
	ParentID string `json:"parent_id"`
	Metadata struct {
		Archived bool `json:"archived"`
	} `json:"thread_metadata"`
}

// isThread matters because the parent of any other channel is its category.
func (c channel) isThread() bool { return 10 <= c.Type && c.Type <= 12 }

// threads holds the open threads by id, since a message does not name its thread's
// channel. Discord announces an archived thread again before anyone writes in it.
type threads map[string]channel

func (t threads) learn(guild string, list ...channel) {
	for _, c := range list {
		if c.GuildID = guild; c.isThread() && !c.Metadata.Archived {
			t[c.ID] = c
		} else {
			delete(t, c.ID)
		}
	}
}

// forget drops a thread, or all the threads of a channel or a guild.
func (t threads) forget(id string) {
	maps.DeleteFunc(t, func(_ string, c channel) bool { return c.ID == id || c.ParentID == id || c.GuildID == id })
}
