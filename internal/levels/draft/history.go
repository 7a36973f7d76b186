package draft

import "reflect"

// mostSteps bounds the memory that undo takes.
const mostSteps = 500

// History is a draft with undo and redo.
type History struct {
	drafts []Draft
	at     int
	// run names the kind of the latest change, for as long as more of it belong to the same step.
	run string
}

// NewHistory begins with a draft.
func NewHistory(first Draft) *History { return &History{drafts: []Draft{first}} }

// Now returns the draft as it stands.
func (h *History) Now() Draft { return h.drafts[h.at] }

// Change makes a change, and reports whether it was one. A run of changes with one name, such as the cells of
// a stroke or the letters of a word, is one step to undo. The name "" begins none.
func (h *History) Change(run string, change func(*Draft)) bool {
	next := h.Now()
	change(&next)
	if reflect.DeepEqual(next, h.Now()) {
		return false
	}
	if run == "" || run != h.run {
		h.at++
	}
	h.drafts, h.run = append(h.drafts[:h.at], next.Settled()), run
	if h.at > mostSteps {
		h.drafts, h.at = h.drafts[1:], h.at-1
	}
	return true
}

// EndRun makes the next change a step of its own.
func (h *History) EndRun() { h.run = "" }

// CanStep reports whether there is a step to undo, by -1, or to redo, by 1.
func (h *History) CanStep(by int) bool { return h.at+by >= 0 && h.at+by < len(h.drafts) }

// Step undoes or redoes, and reports whether it could.
func (h *History) Step(by int) bool {
	if !h.CanStep(by) {
		return false
	}
	h.at, h.run = h.at+by, ""
	return true
}
