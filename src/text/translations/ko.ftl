language = ko
