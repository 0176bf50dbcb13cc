import { type AfterViewInit, Component, NgModule, ViewChild } from '@angular/core';
import { FormControl, FormGroup, ReactiveFormsModule } from '@angular/forms';
import { MatCheckboxModule } from '@angular/material/checkbox';
import { MatNativeDateModule } from '@angular/material/core';
import { MatDatepickerModule } from '@angular/material/datepicker';
import { MatInputModule } from '@angular/material/input';
import { MatMenuModule } from '@angular/material/menu';
import { MatPaginator, MatPaginatorModule } from '@angular/material/paginator';
import { MatRadioModule } from '@angular/material/radio';
import { MatSelectModule } from '@angular/material/select';
import { MatSliderModule } from '@angular/material/slider';
import { MatSort, MatSortModule } from '@angular/material/sort';
import { MatTableDataSource, MatTableModule } from '@angular/material/table';
import { RouterModule } from '@angular/router';
import { ButtonTool } from 'ngx-model-context/buttons';
import { ListTool } from 'ngx-model-context/content';
import { ModelContextInspector } from 'ngx-model-context/devtools';
import { ReactiveFormTool } from 'ngx-model-context/reactive-forms';

/** A page as apps on this version write them: declared in an NgModule, with plain fields. */
// eslint-disable-next-line @angular-eslint/prefer-standalone
@Component({ selector: 'app-tables', standalone: false, templateUrl: './tables.html' })
export class Tables implements AfterViewInit {
  @ViewChild(MatPaginator) paginator!: MatPaginator;
  @ViewChild(MatSort) sort!: MatSort;
  readonly tables = new MatTableDataSource([2, 4, 6, 8, 10].map((seats) => ({ seats })));
  readonly booking = new FormGroup({
    name: new FormControl(''),
    room: new FormControl<number | null>(null),
    day: new FormControl<Date | null>(null),
    meal: new FormControl(''),
    guests: new FormControl(1),
    cake: new FormControl(false),
  });
  status = '';

  ngAfterViewInit() {
    this.tables.paginator = this.paginator;
    this.tables.sort = this.sort;
  }

  book() {
    const { day, ...rest } = this.booking.value;
    this.status = JSON.stringify({ ...rest, day: day?.toDateString() });
  }
}

@NgModule({
  declarations: [Tables],
  imports: [
    [ButtonTool, ListTool, ModelContextInspector, ReactiveFormTool, ReactiveFormsModule],
    [MatCheckboxModule, MatDatepickerModule, MatInputModule, MatMenuModule, MatNativeDateModule],
    [MatPaginatorModule, MatRadioModule, MatSelectModule, MatSliderModule, MatSortModule],
    MatTableModule,
    RouterModule.forChild([{ path: '', component: Tables }]),
  ],
})
export class TablesModule {}
