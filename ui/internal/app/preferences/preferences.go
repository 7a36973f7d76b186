// Package preferences holds the settings of an open window. A change applies at once, and the
// file is written and read in the background.
package preferences

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"fyne.io/fyne/v2"

	"tilewise/config"
	"tilewise/internal/base/device"
	"tilewise/internal/base/storage"
	"tilewise/internal/base/words"
	"tilewise/internal/base/yamlfile"
	"tilewise/ui/internal/platform/tasks"
	"tilewise/ui/internal/screens"
)

const (
	topicFaults  screens.Topic = "settings faults"
	topicUnsaved screens.Topic = "settings unsaved"
)

// retryGap is the wait before a setting that could not be written is tried again.
const retryGap = 2 * time.Second

// Needs is what the preferences work with.
type Needs struct {
	Source  *config.Source
	Tasks   *tasks.Runner
	Notices screens.Notifier
	Words   *words.Catalog
	// Changed is called after each change, from the window or from the file.
	Changed func()
}

type change struct {
	key   config.Key
	value string
}

// Preferences implements screens.Settings.
type Preferences struct {
	needs Needs
	now   atomic.Pointer[config.Settings]

	// Only one job at a time may use the source, and syncing is true while one does. The next has to
	// write what is unsaved, read a stale file again, or retry a write that failed.
	syncing bool
	unsaved []change
	stale   bool
	retry   bool
	// waiting is true until it is time to retry.
	waiting bool

	stopWatching func()
}

// New begins with the settings that were loaded from the source, and follows the file from then on.
func New(needs Needs, loaded config.Settings, faults []yamlfile.Fault) *Preferences {
	p := &Preferences{needs: needs, stopWatching: func() {}}
	p.now.Store(&loaded)
	p.report(faults)
	p.start(func() func() {
		p.watch()
		// The file may have been saved before the watch began.
		settings, latest := needs.Source.Load()
		return func() {
			p.apply(settings)
			if !reflect.DeepEqual(latest, faults) {
				p.report(latest)
			}
		}
	})
	return p
}

// Now implements screens.Settings.
func (p *Preferences) Now() *config.Settings { return p.now.Load() }

// Change implements screens.Settings.
func (p *Preferences) Change(key config.Key, value string) {
	p.unsaved = slices.DeleteFunc(p.unsaved, func(earlier change) bool { return earlier.key == key })
	p.unsaved = append(p.unsaved, change{key, value})
	p.apply(*p.Now())
	p.sync()
}

// Close writes what is left. No job may be running.
func (p *Preferences) Close() {
	p.stopWatching()
	_, _ = p.write(p.unsaved) // It is logged, and there is no window left for a notice.
	if err := p.needs.Source.Flush(); err != nil {
		fyne.LogError("Could not write the settings", err)
	}
}

func (p *Preferences) watch() {
	if err := p.needs.Source.Create(); err != nil {
		fyne.LogError("Could not write the first settings file", err)
	}
	if device.IsPhone {
		return // Nothing else can write to an app's own storage.
	}
	stop, err := p.needs.Source.Watch(func() { p.needs.Tasks.Post(context.Background(), p.Reload) })
	if err != nil {
		fyne.LogError("Edits of the settings file will apply from the next start", err)
		return
	}
	p.stopWatching = stop
}

// Reload reads the files again.
func (p *Preferences) Reload() {
	p.stale = true
	p.sync()
}

// sync starts the next job, unless one is running or there is nothing to do.
func (p *Preferences) sync() {
	switch {
	case p.syncing:
	case len(p.unsaved) > 0:
		p.start(p.saveJob(p.unsaved))
		p.unsaved = nil
	case p.retry:
		p.start(p.retryJob)
		p.retry = false
	case p.stale:
		p.start(p.loadJob)
		p.stale = false
	}
}

func (p *Preferences) start(job tasks.Job) {
	p.syncing = true
	p.needs.Tasks.Go(context.Background(), func() func() {
		finish := job()
		return func() {
			finish()
			p.syncing = false
			p.sync()
		}
	})
}

func (p *Preferences) loadJob() (finish func()) {
	settings, faults := p.needs.Source.Load()
	return func() {
		p.apply(settings)
		p.report(faults)
	}
}

func (p *Preferences) saveJob(changes []change) tasks.Job {
	return func() func() {
		settings, err := p.write(changes)
		return func() {
			p.apply(settings)
			p.reportUnsaved(err)
		}
	}
}

func (p *Preferences) retryJob() (finish func()) {
	err := p.needs.Source.Flush()
	return func() {
		if err == nil {
			p.needs.Notices.Withdraw(topicUnsaved)
		}
		p.retryLater(err)
	}
}

func (p *Preferences) reportUnsaved(err error) {
	if err == nil {
		p.needs.Notices.Withdraw(topicUnsaved)
		return
	}
	message := "notice.setting_unsaved"
	if p.retryLater(err) {
		message = "notice.setting_waits"
	}
	args := words.Args{"Path": words.Plain(p.needs.Source.Path())}
	p.needs.Notices.Notify(topicUnsaved, p.needs.Words.Filled(message, args))
}

// retryLater plans another try if a failure may pass by itself, and reports whether it may.
func (p *Preferences) retryLater(err error) bool {
	mayPass := errors.Is(err, storage.ErrBusy) || errors.Is(err, storage.ErrFull)
	if mayPass && !p.waiting {
		p.waiting = true
		p.needs.Tasks.After(context.Background(), retryGap, func() {
			p.waiting, p.retry = false, true
			p.sync()
		})
	}
	return mayPass
}

func (p *Preferences) write(changes []change) (settings config.Settings, failure error) {
	for _, next := range changes {
		var err error
		settings, err = p.needs.Source.Set(next.key, next.value)
		if err != nil {
			fyne.LogError("Could not write "+string(next.key), err)
			failure = errors.Join(failure, err)
		}
	}
	return settings, failure
}

// apply puts some settings in force, with the changes that are not written yet on top of them.
func (p *Preferences) apply(settings config.Settings) {
	for _, next := range p.unsaved {
		settings, _ = settings.With(next.key, next.value) // Writing it will report a forbidden value.
	}
	if !reflect.DeepEqual(&settings, p.Now()) {
		p.now.Store(&settings)
		p.needs.Changed()
	}
}

func (p *Preferences) report(faults []yamlfile.Fault) {
	if len(faults) == 0 {
		faults = p.Now().Warnings
	}
	if len(faults) == 0 {
		p.needs.Notices.Withdraw(topicFaults)
		return
	}
	text := p.needs.Words
	p.needs.Notices.Notify(topicFaults, func() string {
		args := words.Args{"Fault": text.Reason(faults[0].Refusal()), "Count": strconv.Itoa(len(faults))}
		if len(faults) > 1 {
			return text.Fill("notice.faults", args)
		}
		return args["Fault"]
	})
}
