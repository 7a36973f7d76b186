//go:build linux && !ci

package web

import (
	"flag"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/require"

	"tilewise/packaging/website"
)

var siteDir = flag.String("site", "", "test the web build in `DIR`, which make test-web gives")

// folder is where on its host the site lies.
const folder = "/some/folder/"

func packagedSite(tb testing.TB) website.Site {
	tb.Helper()
	if *siteDir == "" {
		tb.Skip("make test-web builds the site that this needs")
	}
	site, packaged := website.Site{}, os.DirFS(*siteDir)
	names, err := fs.Glob(packaged, "*")
	require.NoError(tb, err)
	for _, name := range names {
		site[name], err = fs.ReadFile(packaged, name)
		require.NoError(tb, err)
	}
	return site
}

// host is a plain file server that compresses nothing, and lets the browser's own cache keep nothing.
type host struct {
	address string

	mu   sync.Mutex
	site website.Site
	// withheld is the start of the names that cannot be reached, or nil.
	withheld *string
	// stalled is the name of a file that stops coming halfway.
	stalled string
	asked   []string
	// bytesPerSecond is 0 for no limit.
	bytesPerSecond float64
}

func newHost(tb testing.TB, site website.Site) *host {
	h := &host{site: site}
	server := httptest.NewServer(h)
	tb.Cleanup(server.Close)
	tb.Cleanup(h.goOnline) // The server waits for its slow answers.
	port := portOf(server.Listener)
	hostPorts.Store(port, true)
	tb.Cleanup(func() { hostPorts.Delete(port) })
	h.address = server.URL + folder
	return h
}

func (h *host) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	name := strings.TrimPrefix(r.URL.Path, folder)
	if name == "" {
		name = "index.html"
	}
	h.mu.Lock()
	content, exists := h.site[name]
	isWithheld := h.withheld != nil && strings.HasPrefix(name, *h.withheld)
	isStalled := name == h.stalled
	h.asked = append(h.asked, name)
	h.mu.Unlock()

	w.Header().Set("Cache-Control", "no-store")
	switch {
	case isWithheld:
		panic(http.ErrAbortHandler)
	case !exists:
		http.NotFound(w, r)
	case isStalled:
		_, _ = w.Write(content[:len(content)/2])
		_ = http.NewResponseController(w).Flush()
		h.holdStalled(r)
		panic(http.ErrAbortHandler)
	default:
		name = "file" + path.Ext(name) // An index.html would be redirected.
		http.ServeFileFS(&slowWriter{w, h, time.Now()}, r, fstest.MapFS{name: {Data: content}}, name)
	}
}

// holdStalled waits until the browser gives up, or the stall is over.
func (h *host) holdStalled(r *http.Request) {
	for isStalled := true; isStalled && r.Context().Err() == nil; time.Sleep(pollGap) {
		h.change(func() { isStalled = h.stalled != "" })
	}
}

func (h *host) change(how func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	how()
}

func (h *host) withhold(start string)     { h.change(func() { h.withheld = &start }) }
func (h *host) stall(name string)         { h.change(func() { h.stalled = name }) }
func (h *host) goOffline()                { h.withhold("") }
func (h *host) goOnline()                 { h.change(func() { h.withheld, h.stalled, h.bytesPerSecond = nil, "", 0 }) }
func (h *host) publish(site website.Site) { h.change(func() { h.site = site }) }

// requests returns the names that have been asked for.
func (h *host) requests() (names []string) {
	h.change(func() { names = slices.Clone(h.asked) })
	return names
}

// slowWriter keeps to its host's speed, also if that changes.
type slowWriter struct {
	http.ResponseWriter
	host *host
	due  time.Time
}

func (w *slowWriter) Write(data []byte) (int, error) {
	if speed := w.host.speed(); speed > 0 {
		w.due = w.due.Add(time.Duration(float64(len(data)) / speed * float64(time.Second)))
	}
	for time.Now().Before(w.due) && w.host.speed() > 0 {
		time.Sleep(min(pollGap, time.Until(w.due)))
	}
	return w.ResponseWriter.Write(data)
}

func (h *host) speed() (bytesPerSecond float64) {
	h.change(func() { bytesPerSecond = h.bytesPerSecond })
	return bytesPerSecond
}
