package fakeslack

import (
	"cmp"
	"strconv"
	"time"
)

type file struct {
	name      string
	size      int
	data      []byte
	received  int
	complete  bool
	processed time.Time // when an image block can first name it
	seen      bool      // it was shared, or shown in a post
}

func (s *Server) handleFile(call *Call, key string, body Object, upload []byte) (Object, error) {
	switch call.Method {
	case "files.getUploadURLExternal":
		id := s.newID("F")
		length, _ := strconv.Atoi(text(body["length"]))
		if length <= 0 || text(body["filename"]) == "" {
			return nil, s.broken("invalid_arguments", "an upload needs a name and a length")
		}
		s.files[id] = &file{name: text(body["filename"]), size: length}
		return Object{"file_id": id, "upload_url": s.http.URL + "/hook/upload/" + id}, nil
	case "files.completeUploadExternal":
		return s.complete(call, body)
	case "upload", "download", "files.info", "files.delete":
	default:
		return nil, s.broken("unknown_method", call.Method)
	}
	id := cmp.Or(key, text(body["file"]))
	f := s.files[id]
	if f == nil {
		return nil, refusal("file_not_found")
	}
	switch call.Method {
	case "upload":
		if f.received = len(upload); !s.options.NoBodies {
			f.data = upload
		}
	case "download":
		return Object{"data": f.data}, nil
	case "files.info":
		return Object{"file": s.describe(id)}, nil
	case "files.delete":
		call.Files = map[string][]byte{f.name: f.data}
		delete(s.files, id)
	}
	return nil, nil
}

func (s *Server) complete(call *Call, body Object) (Object, error) {
	call.Files = map[string][]byte{}
	for _, named := range objects(body["files"]) {
		f := s.files[text(named["id"])]
		if f == nil || f.complete || f.received != f.size {
			return nil, s.broken("file_not_found", "completed twice, or with another length than was promised")
		}
		f.complete, call.Files[f.name] = true, f.data
		f.processed, f.seen = time.Now().Add(s.options.Processing), body["channel_id"] != nil
	}
	if channel := text(body["channel_id"]); channel != "" {
		if err := member(channel); err != nil {
			return nil, err
		}
		if _, err := s.post(call, channel, "", body); err != nil {
			return nil, err
		}
	}
	return Object{"files": body["files"]}, nil
}

func (s *Server) describe(id string) Object {
	f := s.files[id]
	return Object{"id": id, "name": f.name, "size": f.size, "mode": "snippet", "url_private": s.http.URL + "/hook/download/" + id}
}

// showPictures gives a surface the files of its image blocks.
func (s *Server) showPictures(method string, surface *Surface) error {
	for _, block := range objects(surface.Raw["blocks"]) {
		if block["type"] != "image" {
			continue
		}
		f := s.files[text(object(block["slack_file"])["id"])]
		switch {
		case f == nil || !f.complete || time.Now().Before(f.processed):
			return refusal("invalid_blocks")
		case method != "chat.postMessage" && !f.seen:
			_ = s.broken("unseen_image", method, "succeeds, but only its uploader sees a file that was never posted or shared")
		case surface.Files == nil:
			surface.Files = map[string][]byte{f.name: f.data}
		default:
			surface.Files[f.name] = f.data
		}
		f.seen = f.seen || method == "chat.postMessage"
	}
	return nil
}
