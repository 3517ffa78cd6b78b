package cli

import (
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// Pixels are compared, since the bytes of a PNG may change with Go. Look at a picture before you refresh its pin.
func TestPinnedPictures(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("other processors round the edges of shapes differently")
	}
	t.Parallel()
	var got strings.Builder
	for _, format := range formatNames(t) {
		name := filepath.Join(t.TempDir(), "picture.png")
		printed(t, printed(t, "", "random", "--seed=3", "--level=easy", "--format="+format), "solve", "--format="+format, "--png="+name)
		file, err := os.Open(name)
		must(t, err)
		picture, err := png.Decode(file)
		must(t, err)
		must(t, file.Close())
		pixels := image.NewRGBA(picture.Bounds())
		draw.Draw(pixels, pixels.Rect, picture, image.Point{}, draw.Src)
		fmt.Fprintln(&got, format+":", pixels.Rect.Size(), shortHash(pixels.Pix))
	}
	wantPinned(t, "pictures.txt", got.String())
}
