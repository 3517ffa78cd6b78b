package slack

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"github.com/bombgrid/bombgrid/adapters/internal/fit"
	"github.com/bombgrid/bombgrid/bot"
)

const (
	maxTitle = 24
	// noticePrefix starts the ids of the blocks that stand above a view until it next changes.
	noticePrefix = "notice_"
)

func modal(title string, at origin, blocks []slack.Block) slack.ModalViewRequest {
	return slack.ModalViewRequest{
		Type: slack.VTModal, Title: plain(cmp.Or(title, "bombgrid"), maxTitle), Close: plain("Close", maxTitle),
		Blocks: slack.Blocks{BlockSet: blocks}, PrivateMetadata: at.metadata(),
	}
}

func replyView(reply bot.Reply, at origin, files map[string]string) slack.ModalViewRequest {
	return modal(reply.Title, at, layout{picturesLast: true}.blocks(reply, files))
}

func workingView(at origin) slack.ModalViewRequest {
	return replyView(note("Working on it…"), at, nil)
}

// fitView leaves out the grids that are too long, since a view holds no files.
func fitView(reply bot.Reply) bot.Reply {
	fitted := fit.Grids(reply, fits)
	if len(fitted.Files) > len(reply.Files) {
		return noting(fitted, "The grid is too long to show here.")
	}
	return reply
}

// rewrite changes a modal to what build makes of the reply's pictures. With a hash, it fails if the modal has changed since.
func (a *Adapter) rewrite(ctx context.Context, id, hash string, reply bot.Reply, build func(files map[string]string) slack.ModalViewRequest) error {
	return a.paint(ctx, a.claims.take(id), canvas{
		method: updateView,
		draw: func(ctx context.Context, files map[string]string) error {
			v := build(files)
			done, err := a.api.UpdateViewContext(ctx, v, "", hash, id)
			if err == nil {
				// From here on, the pictures can land on this state only.
				hash = done.Hash
				a.views.put(id, v)
			}
			return err
		},
	}, reply)
}

// notify shows a reply above the view in which the person clicked, and keeps that view.
func (a *Adapter) notify(ctx context.Context, clicked *view, at origin, reply bot.Reply) error {
	above := func(hash, title string, kept []slack.Block) error {
		kept = slices.DeleteFunc(slices.Clone(kept), func(b slack.Block) bool { return strings.HasPrefix(b.ID(), noticePrefix) })
		return a.rewrite(ctx, clicked.ID, hash, reply, func(files map[string]string) slack.ModalViewRequest {
			notice := layout{prefix: noticePrefix}.blocks(reply, files)
			notice = append(notice, &slack.DividerBlock{Type: slack.MBTDivider, BlockID: noticePrefix + "end"})
			return modal(title, at, append(notice, kept...))
		})
	}
	seen := clicked.resendable()
	hash, title := clicked.Hash, clicked.Title.Text
	err := above(hash, title, seen)
	if is(err, "hash_conflict") {
		// A picture or an earlier tap has changed the view since the click.
		if latest, ok := a.views.get(clicked.ID); ok {
			title, seen = latest.Title.Text, latest.Blocks.BlockSet
		}
		hash = ""
		err = above(hash, title, seen)
	}
	if badBlocks(err) {
		isPicture := func(b slack.Block) bool { return b.BlockType() == slack.MBTImage }
		err = above(hash, title, slices.DeleteFunc(slices.Clone(seen), isPicture))
	}
	return err
}

// resendable returns the view's blocks without the addresses that Slack adds to a picture.
func (v *view) resendable() []slack.Block {
	var blocks slack.Blocks
	if json.Unmarshal(v.Blocks, &blocks) != nil {
		return nil
	}
	for _, block := range blocks.BlockSet {
		if picture, ok := block.(*slack.ImageBlock); ok && picture.SlackFile != nil && picture.SlackFile.ID != "" {
			picture.ImageURL, picture.SlackFile.URL = "", ""
		}
	}
	return blocks.BlockSet
}
