title: My Compendium
description: Maneuvers for our table.
# To give each page an "Edit this page" link, remove the # below and fill in your own:
# repository: https://github.com/you/my-site
