// Follows a renamed page, keeping the query and the fragment, which a meta refresh would drop.
location.replace(document.links[0].href + location.search + location.hash);
