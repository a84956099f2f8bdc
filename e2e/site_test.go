package e2e

import (
	"github.com/chromedp/chromedp"
)

// visitPage goes to any page of the site, and waits until it is ready.
func (p *page) visitPage(url string) {
	p.t.Helper()
	p.do(chromedp.Navigate(url))
	p.settlePage()
}

func (p *page) settlePage() {
	p.t.Helper()
	if p.count("#app") > 0 {
		p.settle()
	} else {
		p.waitFor(".search-button")
	}
}
